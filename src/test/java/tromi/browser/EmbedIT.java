package tromi.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static tromi.browser.rig.Tab.figure;
import static tromi.browser.rig.Tab.part;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import tromi.Fixtures;
import tromi.browser.rig.Embedder;
import tromi.browser.rig.PageTest;
import tromi.browser.rig.Puppeteer;
import tromi.browser.rig.Slow;
import tromi.play.embed.EmbedCode;
import tromi.replay.ReplayFile;

/** The game in the smallest frame, on a page of another origin. */
class EmbedIT extends PageTest {
    private static final String SANDBOX = "sandbox=allow-scripts";

    private Embedder host;

    @BeforeEach
    void prepareHost() throws IOException {
        host = new Embedder(tab, site);
    }

    @AfterEach
    void closeHost() {
        if (host != null) {
            host.close();
        }
    }

    @Test
    void aSandboxedGameWaitsInSilenceForAClickNeverScrollsItsHostAndLetsTabLeave() {
        host.open("?embed=1&autostart=1&mode=modern", SANDBOX);
        assertThat(tab.text("#invitation")).startsWith("Click to play");
        host.send("type: 'unmute'");
        assertThat(host.state().get("paused")).isEqualTo(true);
        assertThat(host.run("return document.activeElement.id")).isEqualTo("before");
        assertThat(host.soundDevices()).isZero();

        assertThat(host.run("return scrollY")).isEqualTo((long) Embedder.SCROLLED);
        clickIn();
        // The driver scrolls to what it clicks.
        host.run("scrollTo(0, " + Embedder.SCROLLED + ")");
        tab.await("sound", () -> host.soundDevices() == 1);
        dropAPiece();
        tab.press("ArrowDown", "PageDown", "End", "Escape");
        tab.awaitScreen("pause");
        tab.press("End", "End", "ArrowUp", "PageDown", "Escape");
        tab.awaitScreen("play");

        tab.await("Tab to leave", () -> {
            tab.press("Tab");
            return !(Boolean) tab.run("return document.hasFocus()");
        });
        tab.awaitScreen("pause");
        assertThat(tab.text("#invitation")).isEqualTo("Click to play");
        assertThat(host.run("return scrollY")).isEqualTo((long) Embedder.SCROLLED);
        assertThat(host.faults()).isEmpty();
    }

    @Test
    void onlyTheParentIsHeardAndOnlyWhenItMakesSense() {
        host.open("?embed=1", SANDBOX);
        host.run("""
                const other = document.body.appendChild(document.createElement('iframe')).contentWindow;
                other.eval("parent.frames[0].postMessage({target: 'tromi', type: 'start'}, '*')");
                const loop = {target: 'tromi', type: 'start'};
                loop.loop = loop;
                [loop, undefined, null, 'start', 7n].forEach(data => game.contentWindow.postMessage(data, '*'));
                """);
        host.send("type: 'start', mode: 'chess'");
        host.state();
        assertThat(tab.screen()).isEqualTo("title");

        host.send("type: 'start', mode: 'modern', seed: 7");
        assertThat(host.await("start").get("mode")).isEqualTo("modern");
        host.send("type: 'pause'");
        tab.awaitScreen("pause");
        host.send("type: 'resume'");
        tab.awaitScreen("play");
        assertThat(host.faults()).isEmpty();
    }

    @Test
    void aGameTellsItsHostTheFrameThatItIsAt() {
        Puppeteer puppeteer = new Puppeteer(tab);
        host.open("?embed=1", "");
        tab.find("heading", "Tromi").click();
        host.send("type: 'start', mode: 'modern', seed: 7");
        host.await("start");
        puppeteer.pass(Puppeteer.COUNT_IN);
        for (long frames = 12; frames <= 72; frames += 12) {
            puppeteer.pass(12);
            assertThat(host.state().get("frames")).isEqualTo(frames);
        }
    }

    @Test
    void whatTheSandboxForbidsIsSaidOrOfferedAnotherWay() {
        host.open("?embed=1", SANDBOX + " allow=\"gamepad 'none'\"");
        tab.clickButton("Settings");
        assertThat(tab.text("#notice")).contains("cannot save");
        tab.flipSwitch("Fullscreen");
        assertThat(tab.text("#notice")).contains("Fullscreen is not allowed");
        tab.clickButton("Controls");
        tab.clickButton("Gamepad");
        assertThat(tab.text("#controls")).contains("Gamepads are not allowed");

        host.run("game.src += '#replay='");
        tab.awaitScreen("open-replay");
        tab.clickButton("Choose a file");
        tab.element("#file-picker")
                .sendKeys(Path.of("src/test/resources/replays/modern.tromi-replay.json")
                        .toAbsolutePath()
                        .toString());
        tab.await("the replay", () -> tab.shows("button", "Save file"));
        tab.clickButton("Copy link");
        tab.await("the link", () -> tab.text("#replay").contains("The link is copied."));
        tab.clickButton("Save file");
        tab.awaitScreen("file-text");
        assertThat(ReplayFile.parse(tab.element(part("text")).getDomProperty("value"))
                        .setup()
                        .mode()
                        .id())
                .isEqualTo("modern");
        tab.clickButton("Copy");
        tab.await("the copy", () -> tab.text(part("status")).equals("Copied."));
        assertThat(host.faults()).isEmpty();
        assertThat(tab.errors()).allMatch(error -> error.matches("(?is).*(download|clipboard|permissions policy).*"));
    }

    @Test
    void neitherTheAddressNorAMessageTouchesTheSavesOrAGameThatCounts() {
        openWithSaves("saves/version-1.json");
        Object saves = saves();
        host.open("?name=Newcomer&theme=neon&muted=1&autostart=1", "");
        host.send("type: 'unmute'");
        host.send("type: 'start', mode: 'modern'");
        host.send("type: 'pause'");
        assertThat(host.state().get("mode")).isEqualTo("tromi");
        assertThat(saves()).isEqualTo(saves);

        tab.clickButton("Resume");
        tab.keyDown("ArrowDown");
        tab.await("a save", () -> !saves().equals(saves));
        tab.keyUp("ArrowDown");
        host.open("", "");
        host.send("type: 'start'");
        host.send("type: 'resume'");
        assertThat(host.state().get("frames")).isNotEqualTo(0L);
        assertThat(tab.screen()).isEqualTo("pause");

        tab.clickButton("Give up");
        Map<?, ?> result = host.await("gameover");
        assertThat(result.get("name") + ", " + result.get("grade")).isEqualTo("Newcomer, 19 kyu");
    }

    @Test
    void theExampleHostStartsAGameAndReceivesItsResult() {
        tab.resize(800, 900, 1);
        tab.open(site.game() + "example-host.html");
        tab.await("the game", () -> tab.element("#start").isEnabled());
        tab.click("#start");
        tab.enterFrame();
        dropAPiece();
        tab.press("Escape");
        tab.awaitScreen("pause");
        tab.clickButton("Give up");
        tab.leaveFrame();
        tab.await("the result", () -> tab.text("#results").matches("Guest: 0 lines in .* s\\. Replay"));
    }

    @Test
    @Slow
    void theEmbedPageWritesTheLineThatItsPreviewShows() {
        tab.open(site.game() + "?Mode=+MODERN&theme=dark");
        assertThat(tab.text(part("tagline"))).isEqualTo("Modern");
        assertThat(tab.text("#notice")).contains("\"theme\" is \"dark\"");
        tab.clickButton("Settings");
        tab.clickButton("Embed");
        tab.find("textbox", "Seed").click();
        tab.type("x");
        tab.press("Enter");
        assertThat(tab.text(part("problem"))).contains("whole number");
        tab.element(part("seed")).clear();
        tab.element(part("seed")).sendKeys("12");
        tab.clickButton("40 Lines", "320 × 360", "Clear");
        assertThat(tab.element(part("text")).getDomProperty("value"))
                .contains(site.game() + "?embed=1&amp;mode=forty-lines&amp;theme=clear&amp;seed=12\"", "width=\"320\"");
        tab.enterFrame();
        tab.awaitScreen("title");
        assertThat(tab.text(part("tagline"))).isEqualTo("40 Lines, seed 12");
        assertThat(tab.number("innerWidth")).isEqualTo(320);
    }

    @Test
    void theDefaultLineKeepsAnAccountThroughAReload() {
        String permissions =
                new EmbedCode(site.game()).html(320, 360, true).replaceAll(".*(sandbox=.*) style=.*", "$1");
        host.open("?embed=1#/player", permissions);
        tab.find("textbox", "*").sendKeys("Ana", Keys.ENTER);
        host.open("?embed=1", permissions);
        assertThat(tab.text(part("name"))).isEqualTo("Ana");
        assertThat(tab.run("return document.fullscreenEnabled")).isEqualTo(true);
    }

    @Test
    @Slow
    void theAddressAndAMessageBeginACustomMode() {
        String link = Fixtures.text("wizard/link-version-1.txt").trim();
        String code = link.substring(link.indexOf("#mode=") + "#mode=".length());
        host.open("?autostart=1&mode=" + code, SANDBOX);
        Object id = host.await("start").get("mode");
        assertThat(id).asString().startsWith("custom-");

        host.open("?autostart=1#mode=" + code, SANDBOX);
        assertThat(host.await("start").get("mode")).isEqualTo(id);

        assertThat(tab.run("return location.search")).as("what a reload finds").isEqualTo("?autostart=1&mode=" + code);

        host.open("?mode=1.damaged", SANDBOX);
        assertThat(tab.element("#notice").getDomProperty("textContent")).contains("link could not be opened");
        host.send("type: 'start', mode: '" + code + "'");
        assertThat(host.await("start").get("mode")).isEqualTo(id);
        assertThat(host.faults()).isEmpty();
    }

    @Test
    void aTouchMovesTheFocusOnlyToWhatIsInSightAsAndroidWouldScrollTheHost() {
        tab.becomeTouchScreen();
        host.open("?embed=1", "");
        tab.find("heading", "Tromi").click();
        // The top of the frame, where the next screen's first control is, is out of sight.
        host.run("scrollTo(0, 600)");
        tab.run("arguments[0].click()", tab.find("button", "Settings"));
        tab.run(
                "return new Promise(done => requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(done))))");
        assertThat(tab.run("return document.activeElement.closest('#settings')"))
                .isNull();

        host.run("scrollTo(0, " + Embedder.SCROLLED + ")");
        tab.clickButton("Back");
        tab.await("the focus, once it is in sight", () -> tab.focused().equals("Play"));
    }

    private void dropAPiece() {
        tab.await("a lock", () -> {
            tab.press("Space");
            return tab.element(figure("pace")).getDomProperty("textContent").matches(".*[1-9].*");
        });
    }

    private Object saves() {
        return tab.run("return {...localStorage}");
    }

    /** Until a frame's own process has drawn it, Chromium gives a click there to the host. */
    private void clickIn() {
        tab.leaveFrame();
        tab.wakeByClicking("#before");
        tab.enterFrame();
        tab.await("the keyboard", () -> {
            boolean away = tab.element("#invitation").isDisplayed();
            if (away) {
                tab.click("#invitation");
            }
            return !away;
        });
    }
}
