package tromi.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import org.junit.jupiter.api.Test;
import tromi.browser.rig.KnownGameTest;
import tromi.engine.Buttons;
import tromi.engine.Game;
import tromi.replay.ReplayFile;

class BreakdownIT extends KnownGameTest {
    @Test
    void anErrorInPlayGivesAMessageAndTheReplayAndTheGameCanGoOn() {
        tab.open(site.game());
        startGame(() -> signIn("Ana"));
        puppeteer.playFromInside(Collections.nCopies(100, Buttons.DOWN));
        tab.run("""
                const context = CanvasRenderingContext2D.prototype, draw = context.drawImage;
                context.drawImage = null;
                setTimeout(passTicks, 0, 200, 60);
                setTimeout(() => context.drawImage = draw);
                """);
        tab.await("the message", () -> tab.screen().equals("breakdown"));
        assertThat(tab.errors()).singleElement().asString().contains("drawImage");
        assertThat(tab.text("#breakdown-error")).contains("drawImage is not a function");
        Game game = ReplayFile.parse(tab.element("#breakdown-text").getDomProperty("value"))
                .verified();
        assertThat(game.placed()).isPositive();

        tab.press("Enter", "Escape");
        assertThat(tab.screen()).isEqualTo("breakdown");
        tab.click("#breakdown-back");
        tab.click("#title-play");
        assertThat(tab.screen()).isEqualTo("pause");
    }
}
