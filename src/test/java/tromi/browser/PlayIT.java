package tromi.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static tromi.browser.rig.Tab.figure;
import static tromi.browser.rig.Tab.part;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tromi.Stacker;
import tromi.browser.rig.PageTest;
import tromi.browser.rig.Puppeteer;
import tromi.browser.rig.Slow;
import tromi.engine.Award;
import tromi.engine.Buttons;
import tromi.engine.Game;
import tromi.play.PlayLoop;
import tromi.play.words.Figures;
import tromi.rules.GameClock;
import tromi.rules.Modes;
import tromi.rules.scoring.EfficiencyScoring;
import tromi.text.Text;

/** The main job, from the first visit to the next day. */
class PlayIT extends PageTest {
    @Test
    void aStrangerPlaysToTheResultsAndIsKnownAtTheNextVisit() {
        Puppeteer puppeteer = new Puppeteer(tab);
        tab.open(site.game());
        assertThat(tab.text("#title .keys")).contains("Z", "X", "←");
        tab.press("Enter");
        assertThat(tab.screen()).isEqualTo("play");
        tab.keyDown("ArrowDown");
        puppeteer.pass(1500);
        assertThat(tab.screen()).isEqualTo("results");
        tab.keyUp("ArrowDown");
        assertThat(tab.text("#results")).contains("Fill a row").doesNotContain("kyu");
        tab.chooseByKeys("Add your name");
        tab.type(" Zoë ");
        tab.press("Enter");

        openTitle();
        assertThat(tab.text(part("who"))).contains("Zoë", "19 kyu");
        tab.press("Enter");
        assertThat(tab.screen()).isEqualTo("play");
        assertThat(site.requests()).containsOnly("/games/tromi/", "/blank");
    }

    @Test
    @Slow
    void aGameOfOverFiftyPiecesMovesTheMeterForGood() {
        int seed = 2026;
        List<Integer> buttons = Stacker.playTo(seed, 62_000, 2);
        Game twin = Modes.TROMI.newGame(seed);
        buttons.forEach(twin::step);
        assertThat(twin.placed()).isGreaterThan(50);

        Puppeteer puppeteer = new Puppeteer(tab);
        tab.open(site.game());
        puppeteer.startGame(seed, () -> signIn("Ana"));
        assertThat(tab.text(part("target"))).as("until it matters").isEmpty();
        puppeteer.play(buttons);
        assertThat(tab.text(part("target"))).isEqualTo("26,666");
        // The figures follow a lock by a frame.
        puppeteer.play(List.of(Buttons.NONE));
        twin.step(Buttons.NONE);
        assertHudShows(twin);

        puppeteer.hold(Buttons.DOWN);
        int frames = twin.frames();
        while (!twin.isOver()) {
            twin.step(Buttons.DOWN);
        }
        puppeteer.pass(twin.frames() - frames + PlayLoop.ENDING_FRAMES);
        assertThat(tab.text(part("total"))).isEqualTo(Text.number(twin.score()));
        assertThat(tab.text("#results [data-stat=time]")).isEqualTo(GameClock.exact(twin.frames()));
        assertThat(tab.text("#results")).contains("Your meter rose to +1", "26,666");
        tab.press("Enter");
        assertThat(tab.text(figure("score"))).isEqualTo("0");

        openTitle();
        assertThat(tab.spokenName(part("standing") + " .meter")).isEqualTo("Promotion meter at +1");
    }

    @Test
    void threeHundredLinesFinishTheGameAndPromote() {
        List<Integer> buttons = Stacker.playTo(0, EfficiencyScoring.MAX_SCORE, 8);
        Game twin = Modes.TROMI.newGame(0);
        buttons.forEach(twin::step);
        Puppeteer puppeteer = new Puppeteer(tab);
        tab.open(site.game());
        puppeteer.startGame(0, () -> signIn("Ana"));
        puppeteer.playFromInside(buttons);
        assertThat(tab.element(part("ending")).getDomProperty("textContent")).isEqualTo("Finished");
        puppeteer.pass(PlayLoop.ENDING_FRAMES);
        assertThat(tab.text("#results.promoted")).contains(Text.number(twin.score()), "Promoted to 8 Dan");
    }

    @Test
    void theMouseAloneReachesEveryScreen() {
        openWithSaves("saves/version-1.json");
        tab.clickButton("Learn", "How to play*");
        assertThat(tab.text("#help")).contains("Efficiency", "IRS", "Grades");
        tab.clickButton("Back", "Back", "Change player");
        assertThat(tab.text(part("known"))).contains("Ana", "9 kyu", "林檎", "19 kyu");
        tab.clickButton("林檎*");
        tab.clickButton("Modes", "20G training*");
        assertThat(tab.text(part("name"))).isEqualTo("林檎");
        tab.clickButton("Pause");
        assertThat(tab.element("#play .table > .well").isDisplayed()).isFalse();
        tab.clickButton("Resume");
        tab.clickButton("Pause");
        tab.clickButton("Give up");
        assertThat(tab.text("#results")).contains("20G training", "Game over").doesNotContain("kyu");
        tab.clickButton("Back", "Back");
        assertThat(tab.screen()).isEqualTo("title");
    }

    @Test
    void theKeyboardAloneReachesEveryScreen() {
        openWithSaves("saves/version-1.json");
        tab.chooseByKeys("Modes");
        assertThat(tab.screen()).isEqualTo("modes");
        tab.press("Escape");
        tab.chooseByKeys("Change player");
        assertThat(tab.screen()).isEqualTo("player");
        tab.chooseByKeys("林檎*");
        assertThat(tab.text(part("name"))).isEqualTo("林檎");
        tab.chooseByKeys("Play");
        tab.press("Escape");
        tab.chooseByKeys("How to play");
        assertThat(tab.screen()).isEqualTo("help");
        tab.press("Escape");
        tab.chooseByKeys("Give up");
        assertThat(tab.screen()).isEqualTo("results");
        tab.press("Escape");
        assertThat(tab.screen()).isEqualTo("title");
    }

    @ParameterizedTest
    @ValueSource(doubles = {30, 59.94, 75, 120, 144, 240})
    void tenSecondsOfAnyDisplayIsSixHundredFramesMostlyAsleep(double hertz) {
        Puppeteer puppeteer = new Puppeteer(tab);
        tab.open(site.game());
        puppeteer.startGame(1, () -> signIn("Ana"));

        tab.run("framesRun = 0");
        puppeteer.passTicks((int) Math.round(hertz * 10), hertz);
        assertThat(tab.number("framesRun"))
                .as("animation frames, of which a slow fall needs few")
                .isBetween(10.0, hertz * 3);
        tab.press("Escape");
        tab.clickButton("Give up");
        assertThat(tab.text("#results [data-stat=time]"))
                .isIn(GameClock.exact(599), GameClock.exact(600), GameClock.exact(601));
    }

    private void assertHudShows(Game game) {
        assertThat(tab.text(figure("score"))).isEqualTo(Text.number(game.score()));
        // A new player's display has yet to show these two.
        assertThat(tab.element(figure("level")).getDomProperty("textContent")).isEqualTo("1");
        assertThat(tab.text(figure("lines")) + " " + tab.text(part("lines") + " small"))
                .isEqualTo(game.lines() + " of 300");
        assertThat(tab.element(figure("time")).getDomProperty("textContent")).isEqualTo(GameClock.plain(game.frames()));

        assertThat(tab.text(figure("efficiency")))
                .isEqualTo(Figures.efficiency(((EfficiencyScoring) game.scoring()).efficiency()));
        Award award = game.lastLock().award();
        assertThat(tab.element(part("clear")).getDomProperty("textContent"))
                .contains("+" + Text.number(award.points()), "+" + Text.number(award.bonus()));
    }
}
