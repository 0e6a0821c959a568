package tromi.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static tromi.browser.rig.Tab.FIELD;
import static tromi.browser.rig.Tab.part;

import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.Test;
import tromi.Amateur;
import tromi.bot.coach.Adviser;
import tromi.bot.coach.LossBreakdown;
import tromi.bot.coach.Mistake;
import tromi.bot.coach.Review;
import tromi.bot.coach.Reviewer;
import tromi.browser.rig.Axe;
import tromi.browser.rig.KnownGameTest;
import tromi.browser.rig.Puppeteer;
import tromi.browser.rig.Slow;
import tromi.engine.Buttons;
import tromi.engine.Game;
import tromi.engine.Handling;
import tromi.play.PlayLoop;
import tromi.play.coach.Finding;
import tromi.play.coach.Habit;
import tromi.play.coach.Loss;
import tromi.play.coach.ReviewText;
import tromi.play.coach.Target;
import tromi.replay.Assist;
import tromi.replay.Recording;
import tromi.replay.Replay;
import tromi.replay.ReplayFile;
import tromi.replay.Result;
import tromi.replay.SeedSource;
import tromi.replay.Setup;
import tromi.rules.Modes;

/** The review, hints and undo, against what the JVM says of the same game. */
class CoachIT extends KnownGameTest {
    private static final int PAD_L3 = 10;

    @Test
    void aGameThatCountsHasNoAidsButIsReviewedAndAPieceIsTriedAgainWithThem() {
        tab.beforeEachPage("""
                window.reviews = 0;
                window.Worker = new Proxy(Worker, {construct(Real, args) {
                  reviews += args[1]?.name === 'review';
                  return new Real(...args);
                }});
                """);
        Replay played = playCarelessly();
        Review review = new Reviewer(played).review();

        tab.chooseByKeys("Review");
        awaitReview();
        assertThat(tab.text(part("lead"))).startsWith("This game scored nothing");
        tab.clickButton("The full split*");
        assertSumsShown(review.breakdown());
        assertAccessible();
        Mistake mistake = review.mistakes().get(review.mistakes().size() - 1);
        tab.clickButton(ReviewText.heading(mistake));
        assertThat(tab.text(part("reason"))).isEqualTo(ReviewText.heading(mistake));
        assertThat(tab.text(part("presses")))
                .contains(
                        mistake.better().presses().stream().map(ReviewText::of).toList())
                .contains("↓");

        watchIt();
        tab.clickButton("Try it again");
        puppeteer.pass(Puppeteer.COUNT_IN);
        Recording twin = Recording.after(played.cutAt(mistake.retryFrame(), played.setup()), "twin");
        awaitPiece(twin);
        Replay atSpawn = twin.replay("Ana", 0).cutAt(twin.game().frames(), played.setup());
        assertThat(puppeteer.pieceOnScreen()).isEqualTo(Puppeteer.pieceOf(twin.game()));

        tab.press("KeyH");
        awaitHintFor(twin);
        playUntil(twin, Buttons.DOWN, () -> twin.game().piece() == null);
        assertThat(hintOnScreen()).isEmpty();
        awaitPiece(twin);
        awaitHintFor(twin);

        tab.press("KeyH", "KeyU");
        assertBackAt(atSpawn, mistake, PlayLoop.FRAMES_PER_BEAT + 1);
        assertThat(hintOnScreen()).isEmpty();
        tab.press("KeyU", "KeyU", "KeyR");
        assertBackAt(atSpawn, mistake, PlayLoop.FRAMES_PER_BEAT + 1);

        tab.press("Escape");
        tab.clickButton("Give up");
        tab.press("Escape");
        assertThat(tab.focused()).isEqualTo("Try it again");
        assertThat(tab.text(part("reason"))).isEqualTo(ReviewText.heading(mistake));
        assertThat(tab.number("reviews")).isEqualTo(1);
    }

    @Test
    @Slow
    void aPracticeGameOnAPhoneKeepsItsLabelsThroughAReloadAndIsReviewedFromItsReplay() {
        tab.becomeTouchScreen();
        tab.resize(360, 640, 1);
        openWithSaves("saves/version-1.json");
        tab.clickButton("Modes");
        tab.flipSwitch("Practice");
        startGame(() -> tab.clickButton("Modern*", "Level 1"));
        for (int piece = 0; piece < 7; piece++) {
            puppeteer.playFromInside(List.of(Buttons.HARD_DROP, Buttons.NONE));
        }
        // After keys, the first touch brings the layout for thumbs.
        tap(FIELD);
        tab.await("that layout", () -> tab.element("#play .touch").isDisplayed());
        tap("#play [data-aid=undo]");
        tab.await("the undo", () -> saved().claim().placed() == 6);
        undoByPad();
        tab.await("the second undo", () -> saved().claim().placed() == 5);

        tab.reload();
        tab.clickButton("Hints");
        tab.press("Escape");
        tab.await("a hint", () -> hintOnScreen().size() == 4);
        assertThat(saved().setup().assists()).containsExactly(Assist.PRACTICE, Assist.UNDO, Assist.HINTS);
        tab.press("Escape");
        tab.clickButton("Give up");
        tab.press("KeyU", "Escape");
        assertThat(saved().claim().placed()).isEqualTo(4);
        tab.clickButton("Give up");
        tab.clickButton("Replay");
        assertThat(tab.text(part("help"))).isEqualTo("Practice, Hints, Undo");

        tab.press("KeyV");
        awaitReview();
        assertThat(tab.element(part("breakdown")).isDisplayed()).isFalse();
        assertThat(tab.text(part("sound"))).contains(" of your 4 ");
        assertAccessible();
        assertBackLeadsOut();
    }

    @Test
    @Slow
    void onAPhoneTheBoardsAreInSightAtOnceAndASlowPieceIsTriedAgain() {
        Recording recording = Amateur.play(Modes.TROMI, SEED, 40);
        Replay replay = recording.replay("Ana", 0);
        Review review = new Reviewer(replay).review();
        tab.becomeTouchScreen();
        tab.resize(390, 664, 1);
        openWithSaves("saves/version-1.json");
        tab.dropFile(ReplayFile.write(replay).toString());
        tab.awaitScreen("replay");
        tab.press("KeyV");
        awaitReview();
        assertBoardsInSight();
        assertThat(tab.text(part("advice")))
                .isEqualTo(Habit.advice(
                        review.breakdown(), Target.of(replay, List.of()).gap()));

        Finding slow = Finding.slowPiecesIn(review).get(1);
        tab.clickButton(slow.heading() + "*");
        assertThat(tab.text(part("cost"))).isEqualTo(slow.detail());
        assertBoardsInSight();
        assertAccessible();
        tab.clickButton("Try it again");
        puppeteer.pass(Puppeteer.COUNT_IN + slow.spawnFrame() - slow.retryFrame());
        assertThat(puppeteer.pieceOnScreen())
                .isEqualTo(Puppeteer.pieceOf(
                        replay.cutAt(slow.spawnFrame(), replay.setup()).verified()));
    }

    private void assertBoardsInSight() {
        String boards = "document.querySelector('#review [data-ref=boards]').getBoundingClientRect()";
        assertThat(tab.number(boards + ".top")).isPositive();
        assertThat(tab.number("innerHeight - " + boards + ".bottom")).isPositive();
    }

    /** Drops nine pieces where they enter, asking in vain for help, and gives up. */
    private Replay playCarelessly() {
        Recording twin = new Recording("twin", Setup.fresh(Modes.TROMI, SEED, SeedSource.RANDOM, Handling.USUAL));
        openWithSaves("saves/version-1.json");
        puppeteer.startGame(SEED, () -> tab.press("Enter"));
        playUntil(twin, Buttons.DOWN, () -> twin.game().placed() == 8);
        awaitPiece(twin);
        assertThat(tab.element("#play [data-aid=hint]").isDisplayed()).isFalse();
        tab.press("KeyH", "KeyU");
        playUntil(twin, Buttons.DOWN, () -> twin.game().placed() == 9);
        tab.press("Escape", "KeyU");
        assertThat(tab.element("#pause [data-aid=undo]").isDisplayed()).isFalse();
        assertThat(saved().claim()).isEqualTo(Result.of(twin.game()));
        assertThat(saved().setup().isRanked()).isTrue();
        tab.clickButton("Give up");
        tab.press("KeyU");
        assertThat(tab.screen()).isEqualTo("results");
        twin.game().giveUp();
        return twin.replay("Ana", 0);
    }

    /** Even from a review that was reached through a game that began in the review. */
    private void assertBackLeadsOut() {
        tab.clickButton("Try it again");
        puppeteer.pass(Puppeteer.COUNT_IN);
        puppeteer.playFromInside(List.of(Buttons.NONE, Buttons.HARD_DROP, Buttons.NONE));
        tab.press("Escape");
        tab.clickButton("Give up");
        tab.clickButton("Replay");
        tab.press("KeyV");
        tab.clickButton("Back");
        for (String screen : List.of("replay", "results", "review", "replay", "results", "practice", "modes")) {
            assertThat(tab.screen()).isEqualTo(screen);
            tab.press("Escape");
        }
        assertThat(tab.screen()).isEqualTo("title");
    }

    private void watchIt() {
        String picture = "return document.querySelector('#review [data-ref=played]').toDataURL()";
        Object placed = tab.run(picture);
        tab.clickButton("Watch it");
        puppeteer.pass(5);
        assertThat(tab.run(picture)).isNotEqualTo(placed);
        puppeteer.pass(2 * Game.FRAMES_PER_SECOND);
        assertThat(tab.run(picture)).isEqualTo(placed);
    }

    private void playUntil(Recording twin, int buttons, BooleanSupplier done) {
        while (!done.getAsBoolean()) {
            twin.step(buttons);
            puppeteer.queue(buttons);
        }
        puppeteer.flush();
    }

    private void awaitPiece(Recording twin) {
        playUntil(twin, Buttons.NONE, () -> twin.game().piece() != null);
    }

    private void assertBackAt(Replay atSpawn, Mistake mistake, int countIn) {
        puppeteer.pass(countIn + atSpawn.inputLog().frames() - mistake.retryFrame());
        assertThat(puppeteer.pieceOnScreen()).isEqualTo(Puppeteer.pieceOf(atSpawn.verified()));
    }

    private void awaitReview() {
        tab.await("the review", () -> tab.run("return document.querySelector('#review[data-state=done]')") != null);
    }

    private void assertSumsShown(LossBreakdown breakdown) {
        List<?> parts = (List<?>) tab.run(
                "return [...document.querySelectorAll('#review [data-ref=losses] td')].map(td => td.innerText)");
        assertThat(parts)
                .isEqualTo(Loss.in(breakdown).stream().map(Loss::figure).toList());
        assertThat(parts.stream().mapToInt(CoachIT::number).sum())
                .isEqualTo(number(tab.text(part("total"))))
                .isEqualTo(999_999 - number(tab.text(part("score"))));
    }

    private static int number(Object figure) {
        return Integer.parseInt(figure.toString().replace(",", "").replace('−', '-'));
    }

    private void awaitHintFor(Recording twin) {
        tab.await("a hint", () -> !hintOnScreen().isEmpty());
        assertThat(hintOnScreen())
                .isEqualTo(new Adviser(twin.setup().mode())
                        .forPieceIn(twin.replay("Ana", 0)).pieceCells().cells().stream()
                                .map(cell -> cell.x() + "," + cell.y())
                                .toList());
    }

    private List<?> hintOnScreen() {
        return (List<?>) tab.run("""
                const field = document.querySelector('#play .table > .well').getBoundingClientRect();
                return [...document.querySelectorAll('.hint-overlay i')].map(mark => mark.getBoundingClientRect()).map(box =>
                    Math.round((box.x - field.x) / box.width) + ',' + Math.round((box.y - field.y) / box.width));
                """);
    }

    /** The one game in progress. */
    private Replay saved() {
        return ReplayFile.parse((String) tab.run("""
                const key = Object.keys(localStorage).find(key => key.startsWith('tromi.playing.'));
                return JSON.stringify(JSON.parse(localStorage[key]).replay);
                """));
    }

    private void tap(String selector) {
        var box = tab.element(selector).getRect();
        var finger = Map.of("x", box.x + box.width / 2, "y", box.y + box.height / 2);
        tab.command("Input.dispatchTouchEvent", Map.of("type", "touchStart", "touchPoints", List.of(finger)));
        tab.command("Input.dispatchTouchEvent", Map.of("type", "touchEnd", "touchPoints", List.of()));
    }

    private void undoByPad() {
        tab.command("Page.bringToFront", Map.of());
        tab.run("""
                const buttons = Array.from({length: 17}, () => ({pressed: false}));
                navigator.getGamepads = () => [{id: 'Pad', index: 0, mapping: 'standard', axes: [], buttons, timestamp: 0}];
                dispatchEvent(new Event('gamepadconnected'));
                buttons[arguments[0]].pressed = true;
                """, PAD_L3);
    }

    private void assertAccessible() {
        assertThat(Axe.findings(tab, "#review")).isEmpty();
        assertThat(tab.run("""
                const card = document.querySelector('#review .card').getBoundingClientRect();
                return [...document.querySelectorAll('#review canvas')].filter(canvas => canvas.checkVisibility())
                  .map(canvas => canvas.getBoundingClientRect()).every(box => box.left >= card.left && box.right <= card.right);
                """)).as("the boards lie inside the card").isEqualTo(true);
        assertThat(tab.number("review.scrollWidth - review.clientWidth")).isZero();
    }
}
