package tromi.browser.rig;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.BeforeEach;
import tromi.Fixtures;
import tromi.engine.Game;

/** A test that plays a known game frame by frame, and compares the page with the same game on the JVM. */
public abstract class KnownGameTest extends PageTest {
    /** It opens with a T. */
    protected static final int SEED = 0;

    protected Puppeteer puppeteer;

    @BeforeEach
    final void holdTheClock() {
        puppeteer = new Puppeteer(tab);
    }

    /** Up to and including the first piece's spawn frame. */
    protected final void startGame(Runnable start) {
        puppeteer.startGame(SEED, start);
        puppeteer.pass(1);
    }

    /** The piece on screen is where these inputs, after the spawn frame, put it. */
    protected final void assertPlayed(String inputs) {
        Game twin = Fixtures.play("{'seed': " + SEED + ", 'inputs': '1:- " + inputs + "'}");
        assertThat(puppeteer.pieceOnScreen()).as("after %s", inputs).isEqualTo(Puppeteer.pieceOf(twin));
    }
}
