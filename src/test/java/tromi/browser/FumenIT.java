package tromi.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.WebElement;
import tromi.browser.rig.Axe;
import tromi.browser.rig.PageTest;
import tromi.browser.rig.Puppeteer;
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
    @Test
    void practisesFromAPastedPageAndExportsAGameAsTheJvmDoes() {
        tab.emulate("prefers-reduced-motion", "reduce");
        Puppeteer puppeteer = new Puppeteer(tab);
        openWithSaves("saves/version-1.json");
        keepTheRoomsAtHand();
        enterRoom();
        assertThat(tab.focused()).isEqualTo("fumen-text");

        paste("v115@vhBAgH");
        assertThat(tab.text("#fumen-fault")).startsWith("Page 2: the text stops short");
        assertAccessible();

        Replay replay = FumenGames.sprinted(Modes.MODERN, 2, 1300);
        String text = FumenExport.ofGame(replay).text();
        List<FumenPage> pages = FumenCode.read(text);
        paste("https://harddrop.com/fumen/?" + text.replace("@", "%40").replace("?", "?\n> "));
        assertThat(tab.text("#fumen-fault")).isEmpty();
        tab.click("#fumen-next");
        tab.press("Enter", "Enter", "ArrowLeft", "Enter");
        assertThat(tab.text("#fumen-page")).isEqualTo("Page 3 of " + pages.size());
        assertThat(tab.text("#fumen-comment")).isEqualTo("Modern");
        assertAccessible();

        tab.click("#fumen-modes button:nth-child(3)");
        puppeteer.startGame(9, () -> tab.click("#fumen-start"));
        Game game = new FumenPractice(pages.get(2), PageQueue.from(pages, 2), Modes.TRAINING)
                .start("id", 0, 9, Handling.USUAL)
                .verified();
        // At 20G the piece lands at once, so its place shows the stack as well as the queue.
        game.step(Buttons.NONE);
        puppeteer.pass(1);
        assertThat(puppeteer.pieceOnScreen()).isEqualTo(Puppeteer.pieceOf(game));
        tab.press("Escape");
        tab.click("#pause-give-up");
        tab.click("#results-title");
        assertThat(tab.focused()).isEqualTo("fumen-start");
        assertThat(tab.text("#fumen-page")).startsWith("Page 3 of");

        tab.run("rooms.onEnter('fumen', arguments[0])", "700:" + ReplayFile.write(replay));
        assertThat(tab.element("#fumen-game").getDomProperty("value")).isEqualTo(text);
        assertThat(tab.element("#fumen-position").getDomProperty("value"))
                .isEqualTo(FumenGames.positionOf(replay, 700).text());
        tab.run("navigator.clipboard.writeText = async text => window.copied = text");
        tab.click("#fumen-game-copy");
        tab.await("the copy", () -> tab.text("#fumen-copied").equals("The game is copied."));
        assertThat(tab.run("return window.copied")).isEqualTo(text);
        assertAccessible();
    }

    private void enterRoom() {
        tab.click("#title-records");
        String door = "[...document.querySelectorAll('button')]"
                + ".find(button => button.offsetWidth && button.textContent.trim() === 'Practise from a fumen')";
        tab.await("the door", () -> tab.run("return " + door) != null);
        ((WebElement) tab.run("return " + door)).click();
        tab.await("the room", () -> tab.screen().equals("fumen"));
    }

    /** Fetches the workshop early, so that the test can hand the room a subject as the replay viewer does. */
    private void keepTheRoomsAtHand() {
        tab.run("""
                const script = document.createElement('script');
                script.src = document.getElementById('game-script').dataset.workshop;
                document.head.append(script);
                return new Promise(done => script.onload = () => {
                    const open = workshop;
                    workshop = page => window.rooms = open(page);
                    done();
                });
                """);
    }

    private void paste(String text) {
        tab.run("document.getElementById('fumen-text').select()");
        tab.command("Input.insertText", Map.of("text", text));
    }

    private void assertAccessible() {
        for (int width : new int[] {360, 1280}) {
            tab.resize(width, 720, 1);
            assertThat(tab.number("fumen.scrollWidth - fumen.clientWidth")).isZero();
            assertThat(Axe.findings(tab, "#fumen")).isEmpty();
        }
    }
}
