package tromi.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static tromi.browser.rig.Tab.figure;
import static tromi.browser.rig.Tab.part;

import java.io.IOException;
import java.nio.file.Files;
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
        assertThat(tab.screen()).isEqualTo("results");
        tab.back();
        assertThat(tab.screen()).isEqualTo("title");
        assertThat(tab.text(part("name"))).isEqualTo("Ana");
        tab.run("localStorage.clear()");
    }

    @Test
    void aSandboxedIframePlaysAndSaysThatItCannotSave() throws IOException {
        try (Site host = new Site()) {
            tab.open(host.add(
                    "/forum",
                    "<!DOCTYPE html><p>Forum</p><iframe sandbox=allow-scripts width=640 height=480 src=" + site.game()
                            + "></iframe>"));
            tab.wakeByClicking("p");
            tab.enterFrame();
            assertThat(tab.text("#notice")).contains("cannot save");
            tab.clickButton("Play");

            placeAPieceAndGiveUp();
        }
    }

    /** The site's page may add scripts by code, as it does the worker's, but markup must never bring one in. */
    @Test
    void thePolicyLetsNoScriptInMarkupRun() throws IOException {
        String markup = "<script>window.ran = 1</script><button id=extra onclick='window.ran = 1'></button>";
        tab.open(site.add("/games/tromi/altered", Files.readString(Path.of("target/dist/index.html")) + markup));
        tab.run("document.getElementById('extra').click()");
        assertThat(tab.run("return window.ran")).isNull();
        assertThat(tab.errors()).hasSize(2).allMatch(error -> error.contains("Content Security Policy"));
        assertThat(tab.element("meta[http-equiv]").getDomAttribute("content"))
                .doesNotContain("unsafe")
                .doesNotContainPattern("(script|style)-src[^;]*'self'");
    }

    @Test
    void theOfflineFileLetsNoOtherScriptRunAtAll() {
        tab.open(Path.of("target/tromi.html").toUri().toString());
        tab.run("document.body.append(Object.assign(document.createElement('script'), {text: 'window.ran = 1'}))");
        assertThat(tab.run("return window.ran")).isNull();
        assertThat(tab.errors()).singleElement().asString().contains("Content Security Policy");
        assertThat(tab.element("meta[http-equiv]").getDomAttribute("content")).doesNotContain("unsafe", "'self'");
    }

    private void placeAPieceAndGiveUp() {
        tab.keyDown("ArrowDown");
        tab.await(
                "a lock",
                () -> tab.element(figure("efficiency"))
                        .getDomProperty("textContent")
                        .matches("\\d\\.\\d\\d"));
        tab.keyUp("ArrowDown");
        tab.press("Escape");
        tab.awaitScreen("pause");
        tab.clickButton("Give up");
        tab.awaitScreen("results");
        assertThat(Integer.parseInt(tab.text("#results [data-stat=pieces]"))).isPositive();
        awaitLandscape(0);
    }
}
