package tromi.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import tromi.Stacker;
import tromi.browser.rig.PageTest;
import tromi.browser.rig.Puppeteer;

/** Makes the README's screenshot from a real game. Run by {@code mvn -Ppictures}. */
class ReadmePictures extends PageTest {
    private static final int SEED = 7;

    @Test
    void aGameInPlay() throws IOException {
        Puppeteer puppeteer = new Puppeteer(tab);
        openWithSaves("saves/version-1.json");
        puppeteer.startGame(SEED, () -> tab.press("Enter"));
        List<Integer> buttons = Stacker.playTo(SEED, 135_000, 3);
        puppeteer.play(buttons.subList(0, buttons.size() - 50));
        assertThat(tab.text("#hud-level")).isEqualTo("2");
        Files.write(Path.of("docs/play.png"), tab.screenshot());
    }
}
