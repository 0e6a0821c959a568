package tromi.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.WebElement;
import tromi.browser.rig.Axe;
import tromi.browser.rig.PageTest;
import tromi.browser.rig.Puppeteer;
import tromi.browser.rig.Slow;
import tromi.browser.rig.Tab;
import tromi.engine.Buttons;
import tromi.engine.Game;
import tromi.engine.Handling;
import tromi.replay.Replay;
import tromi.replay.ReplayFile;
import tromi.replay.fumen.FumenCode;
import tromi.replay.fumen.FumenExport;
import tromi.replay.fumen.FumenGames;
import tromi.replay.fumen.FumenPage;
import tromi.replay.fumen.FumenPractice;
import tromi.replay.fumen.PageQueue;
import tromi.rules.Modes;

class FumenIT extends PageTest {
    private static final String BOX = "A fumen, or a link to one";
    private static final Replay REPLAY = FumenGames.sprinted(Modes.MODERN, 2, 1300);
    private static final String TEXT = FumenExport.ofGame(REPLAY).text();

    @Test
    @Slow
    void practisesFromAPastedPageAsTheJvmDoes() {
        tab.emulate("prefers-reduced-motion", "reduce");
        Puppeteer puppeteer = new Puppeteer(tab);
        openWithSaves("saves/version-1.json", "#/fumen");
        assertThat(tab.focused()).isEqualTo(BOX);

        paste("v115@vhBAgH");
        assertThat(tab.text(Tab.part("error"))).contains("Page 2", "The fumen is cut off.");
        assertAccessible();

        List<FumenPage> pages = FumenCode.read(TEXT);
        paste("https://harddrop.com/fumen/?" + TEXT.replace("@", "%40").replace("?", "?\n> "));
        assertThat(tab.text(Tab.part("error"))).isEmpty();
        tab.clickButton("Next page");
        tab.press("Enter", "Enter", "ArrowLeft", "Enter");
        assertThat(tab.text(Tab.part("page"))).isEqualTo("Page 3 of " + pages.size());
        assertThat(tab.text(Tab.part("comment"))).isEqualTo("Modern");
        assertAccessible();

        assertThat(colourOfI()).as("cyan, as under SRS").isEqualTo("rgb(40, 195, 220)");
        tab.clickButton("20G training");
        assertThat(colourOfI()).as("Sega's red").isEqualTo("rgb(232, 57, 63)");
        puppeteer.startGame(9, () -> tab.clickButton("Practise from here"));
        Game game = new FumenPractice(pages.get(2), PageQueue.from(pages, 2), Modes.TRAINING)
                .start("id", 0, 9, Handling.USUAL)
                .verified();
        // At 20G the piece lands at once, so its place shows the stack as well as the queue.
        game.step(Buttons.NONE);
        puppeteer.pass(1);
        assertThat(puppeteer.pieceOnScreen()).isEqualTo(Puppeteer.pieceOf(game));
        tab.press("Escape");
        tab.clickButton("Give up");
        tab.clickButton("Back");
        assertThat(tab.focused()).isEqualTo("Practise from here");
        assertThat(tab.text(Tab.part("page"))).startsWith("Page 3 of");

        tab.awaitAddress("#/fumen");
        tab.reload();
        assertThat(tab.text(Tab.part("page"))).isEqualTo("Page 1 of " + pages.size());
    }

    @Test
    @Slow
    void exportsAReplayAsTheJvmDoes() {
        Puppeteer puppeteer = new Puppeteer(tab);
        tab.open(site.game());
        tab.dropFile(ReplayFile.write(REPLAY).toString());
        tab.awaitScreen("replay");
        puppeteer.pass(100);

        tab.clickButton("Fumen");
        tab.awaitAddress("#/fumen-export/.+");
        int frame = (int) tab.number("JSON.parse(history.state).trail.at(-1).state.frame");
        assertThat(frame).isBetween(98, 100);
        tab.reload();

        assertThat(tab.find("textbox", "The whole game").getDomProperty("value"))
                .isEqualTo(TEXT);
        assertThat(tab.find("textbox", "This position").getDomProperty("value"))
                .isEqualTo(FumenGames.positionOf(REPLAY, frame).text());
        assertThat(colourOfI()).isEqualTo("rgb(40, 195, 220)");
        tab.run("navigator.clipboard.writeText = async text => window.copied = text");
        tab.clickButton("Copy the whole game");
        tab.await("the copy", () -> tab.text(Tab.part("status")).equals("The game is copied."));
        assertThat(tab.run("return window.copied")).isEqualTo(TEXT);
        assertAccessible();
        tab.back();
        assertThat(tab.screen()).isEqualTo("replay");

        tab.goTo("#/fumen-export/deleted");
        assertThat(tab.text("body")).contains("This browser does not have that replay.");
    }

    private String colourOfI() {
        return tab.element("#" + tab.screen() + " [data-block=I]").getCssValue("fill");
    }

    private void paste(String text) {
        tab.run("arguments[0].select()", tab.find("textbox", BOX));
        tab.command("Input.insertText", Map.of("text", text));
    }

    private void assertAccessible() {
        WebElement screen = tab.element("#" + tab.screen());
        for (int width : new int[] {360, 1280}) {
            tab.resize(width, 720, 1);
            assertThat(screen.getDomProperty("scrollWidth")).isEqualTo(screen.getDomProperty("clientWidth"));
            assertThat(Axe.findings(tab, "#" + tab.screen())).isEmpty();
        }
    }
}
