package tromi.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static tromi.browser.rig.Tab.part;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonValue;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tromi.Amateur;
import tromi.RecordedGames;
import tromi.Stacker;
import tromi.browser.rig.KnownGameTest;
import tromi.browser.rig.Puppeteer;
import tromi.browser.rig.Slow;
import tromi.browser.rig.Tab;
import tromi.engine.Buttons;
import tromi.engine.Game;
import tromi.replay.Replay;
import tromi.replay.ReplayFile;
import tromi.replay.Result;
import tromi.rules.GameClock;
import tromi.rules.Modes;
import tromi.text.Text;

/** A game in progress outlives its page. */
class ResumeIT extends KnownGameTest {
    private static final List<Integer> BUTTONS = Stacker.playTo(SEED, 62_000, 2);

    @Test
    void aReloadComesBackPausedAtTheSameFrameAndTheGameCountsOnce() {
        int half = BUTTONS.size() / 2;
        tab.open(site.game());
        puppeteer.startGame(SEED, () -> signIn("Ana"));
        puppeteer.playFromInside(BUTTONS.subList(0, half));

        tab.reload();
        assertThat(tab.screen()).isEqualTo("pause");
        tab.press("Escape");
        puppeteer.pass(Puppeteer.COUNT_IN);
        puppeteer.playFromInside(Collections.nCopies(3, Buttons.NONE));
        Game twin = Modes.TROMI.newGame(SEED);
        BUTTONS.subList(0, half).forEach(twin::step);
        IntStream.range(0, 3).forEach(frame -> twin.step(Buttons.NONE));
        List<Integer> rest = new ArrayList<>();
        Amateur.playOn(
                twin,
                held -> {
                    rest.add(held);
                    twin.step(held);
                },
                55);
        puppeteer.playFromInside(rest);
        twin.giveUp();
        giveUp();

        assertThat(tab.text(part("total"))).isEqualTo(Text.number(twin.score()));
        tab.await(
                "the curve from corner to corner",
                () -> String.valueOf(tab.element(part("curve")).getDomAttribute("points"))
                        .matches("0,1000 .* 1000,\\d "));
        assertThat(tab.text(part("caption"))).isEqualTo("Your score during the game");
        assertThat(Result.of(ReplayFile.parse(
                                (String) tab.storedReplays().values().iterator().next())
                        .verified()))
                .isEqualTo(Result.of(twin));
        tab.reload();
        assertThat(tab.screen()).isEqualTo("results");
        assertThat(stored("game.")).hasSize(1);
    }

    @Test
    void aCrashCostsAtMostThePieceInPlayAndAnotherTabTakesOverWithoutDoubling() {
        tab.open(site.game());
        puppeteer.startGame(SEED, () -> signIn("Ana"));
        puppeteer.playFromInside(BUTTONS);
        puppeteer.playFromInside(Collections.nCopies(60, Buttons.NONE));
        Game twin = Modes.TROMI.newGame(SEED);
        BUTTONS.forEach(twin::step);

        // What a crash would leave now.
        JsonValue saved = Json.parse(stored("playing.").get(0)).asObject().get("replay");
        assertThat(ReplayFile.parse(saved.toString()).claim()).isEqualTo(Result.of(twin));

        tab.press("Escape");
        try (Tab other = new Tab()) {
            other.open(site.game());
            assertThat(other.screen()).isEqualTo("pause");
            other.clickAndConfirm("Give up", "Really give up?");
            assertThat(other.text("#results")).contains("Your meter rose to +1");
        }
        tab.await("the other tab's record", () -> !stored("game.").isEmpty());
        tab.clickButton("Resume");

        assertThat(tab.text("#notice")).contains("ended in another tab");
        assertThat(tab.screen()).isEqualTo("results");
        assertThat(tab.spokenName(part("standing") + " .meter")).isEqualTo("Promotion meter at +1");
        assertThat(stored("game.")).hasSize(1);
    }

    @Test
    @Slow
    void aGameLeftForLaterIsWhatPlayStarts() {
        openWithSaves("saves/replays-version-1.json");
        tab.clickButton("Finish later");
        assertThat(tab.text("#title .menu")).startsWith("Continue").containsOnlyOnce("Continue");
        for (String otherGame : List.of("?mode=" + Modes.TRAINING.id(), "?seed=5")) {
            tab.open(site.game() + otherGame);
            assertThat(tab.text(part("play"))).startsWith("Play");
            assertThat(tab.text(part("continue"))).isEqualTo("Continue Tromi");
        }
        tab.clickButton("Continue Tromi");
        tab.clickButton("Finish later");
        tab.open(site.game());
        tab.clickButton("Finish later");

        tab.clickButton("Continue");
        assertThat(tab.screen()).isEqualTo("pause");
        tab.clickButton("Give up");

        assertThat(tab.text("#results [data-stat=pieces]")).isEqualTo("9");
        assertThat(stored("game.")).hasSize(2);
    }

    @Test
    @Slow
    void withTwoSavedGamesTheFirstButtonContinuesItsOwnAndTheSecondNamesTheLatest() {
        tab.open(site.game());
        puppeteer.startGame(SEED, () -> signIn("Ana"));
        puppeteer.playFromInside(BUTTONS);
        tab.press("Escape");
        String score = tab.text("#pause [data-stat=score]");
        tab.clickButton("Finish later");
        puppeteer.startGame(SEED + 1, () -> tab.clickButton("Modes", "20G training"));
        puppeteer.playFromInside(Collections.nCopies(60, Buttons.DOWN));
        tab.press("Escape");
        tab.clickButton("Finish later", "Back");

        assertThat(tab.text(part("play"))).startsWith("Continue");
        assertThat(tab.text(part("continue"))).isEqualTo("Continue 20G training");
        tab.clickButton("Continue");
        assertThat(tab.text("#pause [data-stat=score]")).isNotEmpty().isEqualTo(score);
    }

    @Test
    @Slow
    void theChartShowsTheBestGameBeforeItUnlessThatReplayIsGone() {
        tab.open(site.game());
        puppeteer.startGame(SEED, () -> signIn("Ana"));
        puppeteer.playFromInside(BUTTONS);
        giveUp();

        puppeteer.playAgain(SEED);
        assertThat(chartOfAShorterGame())
                .as("the best's points, and the caption")
                .isEqualTo(List.of(101L, "Your score during the game. The dashed line is your best other game."));
        tab.run("return new Promise(done => indexedDB.deleteDatabase('tromi').onsuccess = () => done())");
        // A page remembers the best game's figures while it is open.
        openTitle();
        puppeteer.startGame(SEED + 1, () -> tab.press("Enter"));
        tab.press("Escape");
        tab.clickButton("Give up");
        puppeteer.playAgain(SEED);
        assertThat(chartOfAShorterGame()).isEqualTo(List.of(0L, "Your score during the game"));
    }

    @Test
    void aGameOutlivesAReloadBeforeItsFirstLock() {
        tab.open(site.game());
        startGame(() -> signIn("Ana"));
        puppeteer.play(List.of(Buttons.LEFT, Buttons.NONE));
        tab.reload();
        tab.press("Escape");
        puppeteer.pass(Puppeteer.COUNT_IN + 1);
        assertPlayed("1:L 2:-");
    }

    @Test
    @Slow
    void aRaceForTimeStaysARaceThroughReloadsAndIsDecidedByTheClock() {
        Replay rival = RecordedGames.fortyLines("Bo");
        String verdict = "You lost. \u2068Bo\u2069 finished in "
                + GameClock.exact(rival.claim().frames()) + ".";
        openWithSaves("saves/version-1.json");
        tab.pasteText(ReplayFile.write(rival).toString());
        tab.clickButton("Race");
        puppeteer.pass(Puppeteer.COUNT_IN + 5);
        tab.press("Escape");
        tab.clickButton("Finish later");
        openTitle();
        tab.clickButton("Continue the 40 Lines race");
        assertThat(tab.text(part("stakes"))).startsWith("A race");
        assertThat(tab.shows("button", "Undo*")).isFalse();
        tab.press("Escape");
        assertThat(tab.text(part("rival-name"))).isEqualTo("Bo");

        tab.press("Escape");
        tab.clickButton("Give up");
        tab.reload();
        assertThat(tab.element(part("best")).getDomProperty("textContent")).isEqualTo(verdict);
        tab.clickButton("Play again");
        assertThat(tab.text(part("rival-name"))).isEqualTo("Bo");
    }

    private Object chartOfAShorterGame() {
        puppeteer.playFromInside(BUTTONS.subList(0, BUTTONS.size() * 9 / 10));
        giveUp();
        tab.await("the curve", () -> tab.element(part("curve")).getDomAttribute("points") != null);
        return tab.run("""
                return [document.querySelector('#results [data-ref=curve-best]').points.length,
                    document.querySelector('#results figcaption').innerText];
                """);
    }

    private void giveUp() {
        tab.press("Escape");
        tab.clickAndConfirm("Give up", "Really give up?");
    }

    private List<String> stored(String kind) {
        List<?> texts = (List<?>) tab.run(
                "return Object.entries(localStorage).filter(([key]) => key.startsWith('tromi.' + arguments[0])).map(([, text]) => text)",
                kind);
        return texts.stream().map(String.class::cast).toList();
    }
}
