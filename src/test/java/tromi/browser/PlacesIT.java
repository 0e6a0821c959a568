package tromi.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import tromi.browser.rig.PageTest;
import tromi.browser.rig.Site;

/** The game wherever it is opened, under its Content-Security-Policy. */
class PlacesIT extends PageTest {
    @Test
    void theOfflineFilePlaysAndSaves() {
        tab.open(Path.of("target/tromi.html").toUri().toString());
        signIn("Ana");
        placeAPieceAndGiveUp();
        tab.reload();
        assertThat(tab.text("#title-name")).isEqualTo("Ana");
        tab.run("localStorage.clear()");
    }

    @Test
    void aSandboxedIframePlaysAndSaysThatItCannotSave() throws IOException {
        try (Site host = new Site()) {
            tab.open(host.add(
                    "/forum",
                    "<!DOCTYPE html><iframe sandbox=allow-scripts width=640 height=480 src=" + site.game()
                            + "></iframe>"));
            tab.enterFrame();
            assertThat(tab.text("#notice")).contains("cannot save");
            tab.click("#title-play");
            tab.await("the name entry", () -> tab.screen().equals("name"));
            tab.type("Ana");
            tab.press("Enter");
            placeAPieceAndGiveUp();
        }
    }

    @Test
    void thePolicyLetsNoOtherScriptRun() {
        tab.open(site.game());
        tab.run("document.body.append(Object.assign(document.createElement('script'), {text: 'window.ran = 1'}))");
        assertThat(tab.run("return window.ran")).isNull();
        assertThat(tab.errors()).singleElement().asString().contains("Content Security Policy");
        assertThat(tab.element("meta[http-equiv]").getDomAttribute("content")).doesNotContain("unsafe", "'self'");
    }

    private void placeAPieceAndGiveUp() {
        tab.keyDown("ArrowDown");
        tab.await("a lock", () -> tab.text("#hud-efficiency").matches("\\d\\.\\d\\d"));
        tab.keyUp("ArrowDown");
        tab.press("Escape", "ArrowUp", "Enter");
        tab.await("the results", () -> tab.screen().equals("results"));
        assertThat(Integer.parseInt(tab.text("#results-pieces"))).isPositive();
        awaitLandscape(0);
    }
}
