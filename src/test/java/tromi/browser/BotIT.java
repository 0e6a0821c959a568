package tromi.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static tromi.browser.rig.Tab.part;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tromi.Sprinter;
import tromi.bot.BotGame;
import tromi.bot.Strength;
import tromi.browser.rig.Axe;
import tromi.browser.rig.KnownGameTest;
import tromi.browser.rig.Puppeteer;
import tromi.browser.rig.Slow;
import tromi.engine.Game;
import tromi.play.PlayLoop;
import tromi.play.bot.BotInputs;
import tromi.play.bot.BotOrder;
import tromi.play.bot.RaceVerdict;
import tromi.play.viewer.ReplayText;
import tromi.replay.Recording;
import tromi.replay.Result;
import tromi.rules.Mode;
import tromi.rules.ModeFile;
import tromi.rules.Modes;
import tromi.rules.config.Options;

/** Watching the bot, racing it, and its game behind the title. */
class BotIT extends KnownGameTest {
    private static final Mode SHORT =
            Modes.custom("<b>Four</b>", "", Modes.FORTY_LINES.config().with(Options.TARGET, 4));

    /** Counts what the bot's workers are asked and have yet to answer, and how many are running. */
    @BeforeEach
    void countQuestions() {
        tab.beforeEachPage("""
                window.asked = window.unanswered = window.workers = 0;
                window.Worker = new Proxy(Worker, {
                  construct(Real, [url, options]) {
                    const worker = new Real(url, options);
                    if (options.name !== 'bot') return worker;
                    const post = worker.postMessage.bind(worker), end = worker.terminate.bind(worker);
                    workers++;
                    worker.addEventListener('message', () => unanswered--);
                    worker.postMessage = question => { asked++; unanswered++; post(question); };
                    worker.terminate = () => { workers--; unanswered = 0; end(); };
                    return worker;
                  }
                });
                """);
    }

    @Test
    @Slow
    void aWatchedGameIsTheBotsOwnAndEndsAsAReplay() {
        enterWithShortMode();
        assertThat(tab.text(part("suggestion"))).isEqualTo("10 kyu is closest to your 9 kyu");
        assertThat(tab.text(part("strengths") + " [aria-pressed=true]")).isEqualTo("10 kyu");
        assertThat(tab.text(part("modes") + " [aria-pressed=true]")).isEqualTo("<b>Four</b>");
        assertThat(tab.text(part("character"))).contains("Grades measure only Tromi");
        assertAccessible("bot");

        tab.clickButton("9 Dan");
        puppeteer.withSeed(SEED, () -> tab.clickButton("Watch the bot"));
        for (int pass = 0; pass < 5; pass++) {
            awaitAnswer();
            puppeteer.pass(20);
        }
        tab.press("Space");
        BotGame twin = new BotOrder(SHORT, SEED, Strength.DAN_9).begin();
        IntStream.range(0, 100).forEach(frame -> twin.step());
        assertThat(puppeteer.pieceOnScreen())
                .isEqualTo(Puppeteer.pieceOf(twin.recording().game()));
        assertThat(tab.text(part("result"))).isEmpty();
        assertAccessible("replay");
        puppeteer.pass(1);
        awaitAnswer();
        double asked = tab.number("asked");
        puppeteer.pass(600);
        assertThat(tab.number("asked"))
                .as("questions while paused")
                .isEqualTo(asked)
                .isLessThan(10);

        tab.press("Space");
        passUntil("the end", () -> !tab.text(part("result")).isEmpty());
        assertThat(tab.text(part("result")))
                .isEqualTo(ReplayText.result(twin.playToTheEnd().replay("Bot", 0)));
        assertThat(tab.number("workers")).isZero();

        tab.press("KeyN");
        awaitAnswer();
        tab.press("KeyE");
        assertThat(tab.text(part("course"))).startsWith("Unfinished");
        tab.press("KeyN", "Escape");
        assertThat(tab.focused()).isEqualTo("Watch the bot");
        assertThat(tab.number("workers")).isZero();
    }

    @Test
    @Slow
    void aRaceIsUnrankedAndSaysWhoWon() {
        enterWithShortMode();
        tab.clickButton("15 kyu");
        puppeteer.withSeed(SEED, () -> tab.clickButton("Race the bot"));
        tab.awaitScreen("play");
        assertThat(tab.text(part("rival-name"))).isEqualTo("Bot 15 kyu");
        puppeteer.pass(Puppeteer.COUNT_IN);
        tab.reload();
        assertThat(tab.text(part("stakes"))).startsWith("A race");
        tab.clickButton("Give up");
        tab.await("the bot's win", () -> tab.text(part("best")).startsWith("You lost. The bot "));

        tab.press("Enter");
        puppeteer.pass(Puppeteer.COUNT_IN);
        Game players = SHORT.newGame(SEED);
        puppeteer.playFromInside(Sprinter.play(players));
        puppeteer.pass(PlayLoop.ENDING_FRAMES);
        Recording bots = new BotOrder(SHORT, SEED, Strength.KYU_15).begin().playToTheEnd();
        String verdict = new RaceVerdict(Result.of(players), "The bot", bots.replay("Bot", 0), true).words();
        assertThat(verdict).startsWith("You won.");
        tab.await(verdict, () -> tab.text(part("best")).equals(verdict));
        assertThat(tab.element("#announcer").getDomProperty("textContent")).endsWith(verdict);
        assertThat(tab.number("workers")).isZero();

        tab.clickButton("Replay");
        assertThat(tab.text(part("seed"))).isEqualTo("Chosen, " + SEED);
    }

    @Test
    void theTitlesGameRunsOnlyWhileItIsSeenAndMotionIsWelcome() {
        tab.open(site.game());
        allowDemo();
        passUntil("the game", () -> tab.run("return document.querySelector('.demo.playing')") != null);
        assertThat(demoMoves()).isTrue();
        assertThat(tab.focused()).isEqualTo("Play");

        tab.clickButton("Settings");
        assertThat(demoMoves()).isFalse();
        tab.press("Escape");
        assertThat(demoMoves()).isTrue();
        tab.emulate("prefers-reduced-motion", "reduce");
        tab.await("its absence", () -> !tab.element("#title canvas").isDisplayed());
        assertThat(demoMoves()).isFalse();
    }

    /** Whether it draws, having checked that it thinks only if it does. */
    private boolean demoMoves() {
        // Sizes are observed when the browser next paints, which a screenshot makes it do.
        tab.screenshot();
        String picture =
                "return [...document.querySelectorAll('#title canvas')].map(canvas => canvas.toDataURL()).join()";
        Object before = tab.run(picture);
        double asked = tab.number("asked");
        for (int pass = 0; pass < 3; pass++) {
            awaitAnswer();
            puppeteer.pass(BotInputs.FRAMES);
        }
        boolean moved = !tab.run(picture).equals(before);
        assertThat(tab.number("asked") > asked).as("thinking").isEqualTo(moved);
        return moved;
    }

    private void enterWithShortMode() {
        openWithSaves("saves/version-1.json");
        JsonObject kept = Json.object().add("version", 1).add("mode", ModeFile.write(SHORT));
        tab.run("localStorage['tromi.mode.own'] = arguments[0]", kept.toString());
        tab.clickButton("Modes", "The bot");
        tab.clickButton(SHORT.name());
    }

    private void awaitAnswer() {
        tab.await("the bot's answer", () -> tab.number("asked") > 0 && tab.number("unanswered") == 0);
    }

    private void passUntil(String what, BooleanSupplier condition) {
        tab.await(what, () -> {
            puppeteer.pass(BotInputs.FRAMES);
            return condition.getAsBoolean();
        });
    }

    private void assertAccessible(String screen) {
        assertThat(Axe.findings(tab, "#" + screen)).isEmpty();
    }
}
