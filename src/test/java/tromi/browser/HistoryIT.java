package tromi.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static tromi.browser.rig.Tab.part;

import java.io.IOException;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tromi.Fixtures;
import tromi.Stacker;
import tromi.browser.rig.Embedder;
import tromi.browser.rig.KnownGameTest;
import tromi.browser.rig.Puppeteer;
import tromi.browser.rig.Slow;
import tromi.engine.Buttons;
import tromi.engine.Handling;
import tromi.play.PlayLoop;
import tromi.replay.Recording;
import tromi.replay.Replay;
import tromi.replay.ReplayFile;
import tromi.replay.SeedSource;
import tromi.replay.Setup;
import tromi.rules.GameClock;
import tromi.rules.Modes;

/** Back, Forward and reload, around games and replays. {@link EveryScreenIT} has each screen by itself. */
class HistoryIT extends KnownGameTest {
    private static final String REPLAY_LINK =
            Fixtures.text("viewer/link-version-1.txt").trim().replaceAll(".*#", "#");
    private static final String MODE_LINK =
            Fixtures.text("wizard/link-version-1.txt").trim().replaceAll(".*#", "#");

    @Test
    void backAndForwardGoOneScreenAndAReloadKeepsTheWayBack() {
        tab.open(site.game());
        tab.clickButton("Settings", "Handling");
        tab.back();
        assertThat(tab.screen()).isEqualTo("settings");
        assertThat(tab.focused()).isEqualTo("Handling");
        tab.forward();
        tab.reload();
        assertThat(tab.screen()).isEqualTo("handling");

        tab.press("Escape");
        tab.awaitAddress("#/settings");
        tab.back();
        assertThat(tab.screen()).isEqualTo("title");
        assertThat(tab.run("return location.href")).isEqualTo(site.game());
    }

    @Test
    void quickStepsLeaveTheHistoryAsTheScreensAre() {
        tab.open(site.game());
        double entries = tab.number("history.length");
        tab.clickButton("Settings", "Handling");
        tab.run("""
                for (const ref of ['back', 'back', 'modes']) document.querySelector(`.screen:not([hidden]) [data-ref=${ref}]`).click();
                """);
        tab.awaitAddress("#/modes");
        tab.back();
        assertThat(tab.screen()).isEqualTo("title");
        assertThat(tab.number("history.length")).isLessThanOrEqualTo(entries + 2);
    }

    @Test
    void aFragmentThatIsNotOursLeavesAGameAloneAndTheTitlesOwnOpensNoSavedGame() {
        tab.open(site.game());
        startGame(() -> signIn("Ana"));
        puppeteer.play(Collections.nCopies(30, Buttons.DOWN));
        tab.run("location.hash = '#comments'");
        tab.awaitAddress("#/play/.*");
        assertThat(tab.screen()).isEqualTo("play");
        openTitle();
        assertThat(tab.screen()).isEqualTo("title");
    }

    @Test
    void theBackButtonOfAScreenThatWasOpenedDirectlyLeadsToTheTitle() {
        tab.open(site.game() + "#/records");
        tab.clickButton("Back");
        assertThat(tab.screen()).isEqualTo("title");
        tab.awaitAddress("");
    }

    @Test
    void backPausesAGameAndOnlyThenLeavesItAndForwardNeverSetsItGoing() {
        tab.open(site.game());
        startGame(() -> signIn("Ana"));
        puppeteer.play(Collections.nCopies(10, Buttons.DOWN));
        puppeteer.hold(Buttons.NONE);
        double entries = tab.number("history.length");
        tab.back();
        assertThat(tab.screen()).isEqualTo("pause");
        tab.awaitAddress("#/pause/\\w+");
        assertThat(tab.number("history.length")).isEqualTo(entries);

        tab.back();
        assertThat(tab.screen()).isEqualTo("title");
        tab.forward();
        assertThat(tab.screen()).isEqualTo("pause");
        tab.press("Escape");
        puppeteer.pass(Puppeteer.COUNT_IN + 30);
        assertPlayed("10:D 30:-");
    }

    @Test
    @Slow
    void aReloadInTheTopOutAndOnTheResultsShowsThemAndCountsTheGameOnce() {
        tab.open(site.game());
        puppeteer.startGame(SEED, () -> signIn("Ana"));
        puppeteer.playFromInside(Stacker.playTo(SEED, 62_000, 2));
        topOut();
        tab.reload();
        String results = tab.text("#results");
        assertThat(results).contains("Game over", "Your meter rose to +1");

        tab.clickButton("Replay");
        tab.reload();
        assertThat(tab.text(part("name"))).isEqualTo("Ana");
        tab.back();
        tab.reload();
        assertThat(tab.text("#results")).isEqualTo(results);
        assertThat(tab.number("Object.keys(localStorage).filter(key => key.startsWith('tromi.game.')).length"))
                .isOne();
        tab.press("Enter");
        assertThat(tab.text(part("player"))).contains("Ana");
    }

    @Test
    void aGuestsPausedGameOutlivesAReloadAndAnotherGameThatIsStartedFromALink() {
        tab.open(site.game() + "?autostart=1&seed=" + SEED);
        tab.wakeByClicking("body");
        puppeteer.pass(Puppeteer.COUNT_IN + 1);
        puppeteer.play(Collections.nCopies(10, Buttons.DOWN));
        puppeteer.hold(Buttons.NONE);
        tab.press("Escape");
        tab.reload();
        assertThat(tab.screen()).isEqualTo("pause");

        tab.goTo(REPLAY_LINK);
        tab.clickButton("Open it");
        tab.awaitScreen("replay");
        tab.clickButton("Race");
        tab.press("Escape");
        tab.awaitAddress("#/pause/.*");
        tab.back();
        tab.back();
        tab.clickButton("Resume");
        puppeteer.pass(Puppeteer.COUNT_IN + 5);
        assertPlayed("10:D 5:-");
    }

    @Test
    void aPausedGameGoesWithItsDeletedPlayer() {
        tab.open(site.game());
        startGame(() -> signIn("Ana"));
        puppeteer.play(Collections.nCopies(30, Buttons.DOWN));
        tab.goTo("#/records/profile");
        tab.clickAndConfirm("Delete player", "Delete permanently");
        tab.back();
        assertThat(tab.text("#prompt")).contains("not saved in this browser");
    }

    @Test
    void theResultsOfAGameThatIsNotStoredOutliveAReloadToo() {
        tab.open(site.game() + "?autostart=1&seed=5");
        tab.wakeByClicking("body");
        puppeteer.pass(Puppeteer.COUNT_IN);
        topOut();
        puppeteer.pass(PlayLoop.ENDING_FRAMES);
        String results = tab.text("#results");
        tab.reload();
        assertThat(tab.text("#results")).isEqualTo(results).contains("Game over");
        assertThat(tab.number("localStorage.length")).isZero();
    }

    @Test
    @Slow
    void backFromPlayingOnOrTryingAgainReturnsToTheReplayOrTheReviewEvenAfterAReload() {
        openWithSaves("saves/version-1.json");
        tab.pasteText(ReplayFile.write(carelessGame()).toString());
        puppeteer.pass(50);
        tab.clickButton("Play on from here", "Pause", "Give up");
        tab.back();
        assertThat(tab.text(part("clock"))).isEqualTo(GameClock.exact(50));

        tab.clickButton("Review");
        tab.reload();
        tab.await("the review", () -> tab.shows("button", "Try it again"));
        tab.clickButton("Try it again", "Pause", "Give up", "Play again", "Pause", "Give up");
        tab.reload();
        tab.clickButton("Back");
        tab.await("the review", () -> tab.shows("button", "Try it again"));
        tab.awaitAddress("#/review/.*");
        tab.back();
        assertThat(tab.text(part("name"))).isEqualTo("Bo");
    }

    @Test
    void aLinkStaysInTheAddressAndOneOpenedDuringAGamePausesItAndAsks() {
        openWithSaves("saves/version-1.json", REPLAY_LINK);
        tab.awaitScreen("replay");
        tab.reload();
        tab.awaitScreen("replay");
        assertThat(tab.run("return location.hash")).isEqualTo(REPLAY_LINK);
        tab.clickButton("Back");
        tab.awaitAddress("");

        startGame(() -> tab.clickButton("Play"));
        tab.goTo(MODE_LINK);
        assertThat(tab.text("#prompt")).contains("Open the shared mode?", "paused");
        tab.press("Enter");
        assertThat(tab.screen()).isEqualTo("pause");
        tab.awaitAddress("#/pause/.*");

        tab.press("Escape");
        tab.goTo(REPLAY_LINK);
        tab.clickButton("Open it");
        tab.awaitScreen("replay");
        tab.back();
        tab.clickButton("Resume");
        puppeteer.pass(Puppeteer.COUNT_IN + 3);
        assertPlayed("3:-");
    }

    @ParameterizedTest
    @CsvSource({
        "#/replay/gone, does not have that replay",
        "#/review/gone, does not have that replay",
        "#/results/gone, no replay of that game",
        "#/play/gone, not saved in this browser",
        "#/nowhere, no screen"
    })
    void aScreenWhoseSubjectIsGoneSaysSoAndOffersAWayOn(String address, String reason) {
        tab.open(site.game() + address);
        assertThat(tab.text("#prompt")).contains(reason);
        tab.press("Enter");
        assertThat(tab.screen()).isEqualTo("title");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "sandbox=allow-scripts"})
    void inAFrameTheHostsHistoryIsNeverTouched(String attributes) throws IOException {
        try (Embedder host = new Embedder(tab, site)) {
            host.open("?embed=1#/settings", attributes);
            String history = "return [history.length, history.state, location.href]";
            Object before = host.run(history);
            tab.awaitScreen("settings");
            for (String button : List.of("Handling", "Back", "Back", "Modes", "Back")) {
                tab.run("arguments[0].click()", tab.find("button", button));
            }
            host.send("type: 'start'");
            host.send("type: 'pause'");
            tab.awaitScreen("pause");
            assertThat(host.run(history)).isEqualTo(before);
            assertThat(tab.run("return [history.state, location.hash]")).isEqualTo(Arrays.asList(null, ""));
            assertThat(host.faults()).isEmpty();
        }
    }

    /** Up to the first frame of the ending. */
    private void topOut() {
        tab.run("while (!document.querySelector('#play .ending').textContent) playFrame(arguments[0])", Buttons.DOWN);
        assertThat(tab.screen()).isEqualTo("play");
    }

    private static Replay carelessGame() {
        Recording recording =
                new Recording("careless", Setup.fresh(Modes.TROMI, SEED, SeedSource.RANDOM, Handling.USUAL));
        while (recording.game().placed() < 6) {
            recording.step(Buttons.DOWN);
        }
        recording.game().giveUp();
        return recording.replay("Bo", 0);
    }
}
