package tromi.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonValue;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tromi.Amateur;
import tromi.Stacker;
import tromi.browser.rig.KnownGameTest;
import tromi.browser.rig.Puppeteer;
import tromi.browser.rig.Tab;
import tromi.engine.Buttons;
import tromi.engine.Game;
import tromi.play.words.Figures;
import tromi.replay.ReplayFile;
import tromi.replay.Result;
import tromi.rules.Modes;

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
        tab.run("""
                window.asShown = [];
                const [card, caption, curve] = ['#results .card', '#results-chart figcaption', '#results-curve']
                    .map(selector => document.querySelector(selector));
                new MutationObserver(() => asShown.push(caption.innerText, curve.points.length, card.offsetHeight))
                    .observe(document.getElementById('results'), {attributeFilter: ['hidden']});
                """);
        giveUp();

        assertThat(tab.text("#results-score")).isEqualTo(Figures.score(twin.score()));
        tab.await(
                "the curve from corner to corner",
                () -> String.valueOf(tab.element("#results-curve").getDomAttribute("points"))
                        .matches("0,1000 .* 1000,\\d "));
        Object height = tab.run("return document.querySelector('#results .card').offsetHeight");
        assertThat(tab.run("return asShown"))
                .as("the caption, the curve's points and the card's height as the results appeared")
                .isEqualTo(List.of("Score through the game", 0L, height));
        assertThat(Result.of(ReplayFile.parse(stored("replay.").get(0)).verified()))
                .isEqualTo(Result.of(twin));
        tab.reload();
        assertThat(tab.screen()).isEqualTo("title");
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
            other.click("#pause-give-up");
            other.click("#pause-give-up");
            assertThat(other.text("#results")).contains("Your meter rose to +1");
        }
        tab.await("the other tab's record", () -> !stored("game.").isEmpty());
        tab.click("#pause-resume");

        assertThat(tab.text("#notice")).contains("ended in another tab");
        assertThat(tab.spokenName("#title-standing .meter")).isEqualTo("Promotion meter at +1");
        assertThat(stored("game.")).hasSize(1);
    }

    @Test
    void aGameLeftForLaterIsWhatPlayStartsAndAFullStoreGivesUpOldReplays() {
        openWithSaves("saves/replays-version-1.json");
        tab.click("#pause-later");
        assertThat(tab.text("#title .menu")).startsWith("Continue").containsOnlyOnce("Continue");
        for (String otherGame : List.of("?mode=" + Modes.TRAINING.id(), "?seed=5")) {
            tab.open(site.game() + otherGame);
            assertThat(tab.text("#title-play")).startsWith("Play");
            assertThat(tab.text("#title-continue")).isEqualTo("Continue Tromi");
        }
        tab.click("#title-continue");
        tab.click("#pause-later");
        tab.open(site.game());
        tab.click("#pause-later");
        tab.run("""
                const game = JSON.parse(Object.entries(localStorage).find(([key]) => key.startsWith('tromi.game.'))[1]);
                localStorage['tromi.game.old'] = JSON.stringify({...game, id: 'old', time: 1, ranked: false, graded: false});
                localStorage['tromi.replay.old'] = JSON.stringify({version: 1, padding: 'x'.repeat(9000)});
                for (let size = 1 << 22, n = 0; size >= 1;) {
                  try { localStorage.setItem('other' + n++, 'x'.repeat(size)); } catch { size >>= 1; }
                }""");
        tab.click("#title-play");
        assertThat(tab.screen()).isEqualTo("pause");
        tab.click("#pause-give-up");

        assertThat(tab.text("#results-pieces")).isEqualTo("9");
        assertThat(tab.text("#notice")).contains("1 of your oldest replays").doesNotContain("cannot save");
        assertThat(stored("game.")).hasSize(3);
        assertThat(stored("replay.")).hasSize(2);
    }

    @Test
    void withTwoSavedGamesTheFirstButtonContinuesItsOwnAndTheSecondNamesTheLatest() {
        tab.open(site.game());
        puppeteer.startGame(SEED, () -> signIn("Ana"));
        puppeteer.playFromInside(BUTTONS);
        tab.press("Escape");
        String score = tab.text("#pause-score");
        tab.click("#pause-later");
        puppeteer.startGame(SEED + 1, () -> tab.click("#title-training"));
        puppeteer.playFromInside(Collections.nCopies(60, Buttons.DOWN));
        tab.press("Escape");
        tab.click("#pause-later");

        assertThat(tab.text("#title-play")).startsWith("Continue");
        assertThat(tab.text("#title-continue")).isEqualTo("Continue 20G training");
        tab.click("#title-play");
        assertThat(tab.text("#pause-score")).isNotEmpty().isEqualTo(score);
    }

    @Test
    void resultsWithNoWorkerLeaveNoEmptyChart() {
        tab.open(site.game());
        puppeteer.startGame(SEED, () -> signIn("Ana"));
        puppeteer.playFromInside(BUTTONS);
        tab.run(
                "Worker = class { postMessage() { setTimeout(() => this.onerror(new Event('error'))); } terminate() {} }");
        giveUp();

        tab.await("the chart to go", () -> !tab.element("#results-chart").isDisplayed());
        assertThat(tab.screen()).isEqualTo("results");
    }

    @Test
    void theChartShowsTheBestGameBeforeItUnlessThatReplayIsDamaged() {
        tab.open(site.game());
        puppeteer.startGame(SEED, () -> signIn("Ana"));
        puppeteer.playFromInside(BUTTONS);
        giveUp();

        assertThat(chartOfAShorterGame())
                .as("the best's points, and the caption")
                .isEqualTo(List.of(101L, "Score through the game, and dashed, your best before it"));
        tab.run("for (const key in localStorage) if (key.startsWith('tromi.replay.')) localStorage[key] += '}'");
        assertThat(chartOfAShorterGame()).isEqualTo(List.of(0L, "Score through the game"));
    }

    private Object chartOfAShorterGame() {
        puppeteer.playAgain(SEED);
        puppeteer.playFromInside(BUTTONS.subList(0, BUTTONS.size() * 9 / 10));
        giveUp();
        tab.await("the curve", () -> tab.element("#results-curve").getDomAttribute("points") != null);
        return tab.run("""
                return [document.getElementById('results-curve-best').points.length,
                    document.querySelector('#results-chart figcaption').innerText];
                """);
    }

    private void giveUp() {
        tab.press("Escape");
        tab.click("#pause-give-up");
        tab.click("#pause-give-up");
    }

    private List<String> stored(String kind) {
        List<?> texts = (List<?>) tab.run(
                "return Object.entries(localStorage).filter(([key]) => key.startsWith('tromi.' + arguments[0])).map(([, text]) => text)",
                kind);
        return texts.stream().map(String.class::cast).toList();
    }
}
