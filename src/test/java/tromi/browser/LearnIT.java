package tromi.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static tromi.browser.rig.Tab.part;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tromi.bot.Bot;
import tromi.bot.Strength;
import tromi.bot.coach.Reviewer;
import tromi.bot.moves.InputPath;
import tromi.bot.moves.InputSpeed;
import tromi.bot.moves.MoveFinder;
import tromi.browser.rig.Axe;
import tromi.browser.rig.KnownGameTest;
import tromi.browser.rig.LayoutSweep;
import tromi.browser.rig.Slow;
import tromi.browser.rig.Thumbs;
import tromi.engine.Buttons;
import tromi.engine.Events;
import tromi.engine.Game;
import tromi.engine.Handling;
import tromi.learn.Drill;
import tromi.learn.DrillSolver;
import tromi.learn.Lesson;
import tromi.learn.Lessons;
import tromi.learn.Puzzle;
import tromi.play.PlayLoop;
import tromi.play.learn.DrillText;
import tromi.replay.Recording;
import tromi.replay.Replay;
import tromi.replay.SeedSource;
import tromi.replay.Setup;
import tromi.rules.Modes;

class LearnIT extends KnownGameTest {
    private static final int SHORT_COUNT_IN = PlayLoop.FRAMES_PER_BEAT + 1;
    private static final int UNTIL_THE_MENU = 50;

    private static List<Integer> solutionOf(Drill drill) {
        return DrillSolver.solve(drill, Handling.USUAL);
    }

    @Test
    void aFirstVisitByTouchLeadsThroughFourLessonsAndAGameToAnAccountThatHoldsIt() {
        tab.becomeTouchScreen();
        tab.resize(390, 844, 1);
        Thumbs thumbs = new Thumbs(tab, puppeteer);
        tab.open(site.game());
        thumbs.tap("Learn to play");
        thumbs.tap("Start here*");
        for (Lesson lesson : Lessons.ALL.subList(0, 4)) {
            assertThat(tab.text(part("heading"))).isEqualTo(DrillText.name(lesson));
            thumbs.tap("Start");
            puppeteer.pass(SHORT_COUNT_IN);
            thumbs.play(solutionOf(lesson.drill()));
            puppeteer.pass(UNTIL_THE_MENU);
            assertThat(tab.text(part("task"))).as(lesson.id()).contains("Well done");
            thumbs.tap("Next");
        }
        thumbs.tap("Back");
        assertThat(tab.text(part("next"))).isEqualTo("Next: Four at once");
        thumbs.tap("Back");

        puppeteer.startGame(SEED, () -> thumbs.tap("Play"));
        puppeteer.pass(2);
        assertThat(tab.element(part("note")).getDomProperty("textContent")).startsWith("Fill a row");
        assertThat(tab.text("#play .table")).contains("Score").doesNotContain("Efficiency", "kyu");
        thumbs.play(Collections.nCopies(600, Buttons.DOWN));
        tab.awaitScreen("results");
        assertThat(tab.text(part("tip"))).contains("Fill a row", "Practise it");
        thumbs.tap("Add your name");
        tab.command("Input.insertText", Map.of("text", "Ana"));
        thumbs.tap("Continue");
        tab.awaitScreen("results");

        assertThat(tab.shows("button", "Add your name")).isFalse();

        tab.await("the replay", () -> tab.storedReplays().toString().contains("\"name\":\"Ana\""));
        openTitle();
        assertThat(tab.text(part("who"))).contains("Ana");
        assertThat(tab.text(part("streak"))).isEqualTo("1 day");
        tab.goTo("#/learn");
        assertThat(tab.number("document.querySelectorAll('.chapters .done').length"))
                .isEqualTo(4);
        tab.goTo("#/settings");
        assertThat(tab.find("switch", "Ghost*").getDomAttribute("aria-checked")).isEqualTo("true");
    }

    @Test
    void aPlantedMistakeComesBackAsAPuzzleAndIsSolved() {
        Recording twin = new Recording("twin", Setup.fresh(Modes.TROMI, SEED, SeedSource.RANDOM, Handling.USUAL));
        int planted = playWellButForOneHole(twin);
        Replay replay = twin.replay("Ana", 0);
        Puzzle puzzle = Puzzle.in(replay, new Reviewer(replay).review()).get(0);
        assertThat(puzzle.piece()).isEqualTo(planted);

        tab.open(site.game());
        puppeteer.startGame(SEED, () -> tab.press("Enter"));
        puppeteer.playFromInside(IntStream.rangeClosed(0, twin.game().frames())
                .mapToObj(frame ->
                        frame < twin.game().frames() ? replay.inputLog().heldAfter(frame) : Buttons.NONE)
                .toList());
        tab.press("Escape");
        tab.clickButton("Give up", "Menu", "Learn", "Your puzzles*");
        tab.await("a puzzle", () -> tab.shows("button", "Solve them"));
        tab.clickButton("Solve them");
        assertThat(tab.text(part("sentence"))).contains("Piece " + planted);
        tab.press("Enter");
        puppeteer.pass(SHORT_COUNT_IN);
        puppeteer.play(solutionOf(puzzle.drill()));
        assertThat(tab.text(part("task"))).contains("Well done", "comes back tomorrow");

        tab.beforeEachPage(
                "const today = Date; Date = class extends today { constructor(...given) { super(given[0] ?? today.now() + 864e5); } static now() { return today.now() + 864e5; } }");
        openTitle();
        assertThat(tab.text(part("learn"))).contains("1 puzzle");
    }

    @Test
    @Slow
    void aWikisSolutionBecomesADrillThatIsShownAndSharedAsALink() {
        LayoutSweep sweep = new LayoutSweep(tab, false);
        tab.open(site.game());
        tab.pasteText("v115@9gF8zhF8glRpg0F8glRpg0F8hlh0JeAgH");
        tab.clickButton("Share as a drill");
        sweep.check();
        assertThat(sweep.faults()).isEmpty();
        assertThat(Axe.seriousFindings(tab, "#share-drill")).isEmpty();
        tab.focus("textbox", "A title*");
        tab.type("<b>Box</b>");
        tab.clickButton("Copy link");
        tab.await("the link", () -> tab.element(part("link")).isDisplayed());
        String link = tab.element(part("link")).getDomProperty("value");

        openTitle();
        tab.goTo(link.substring(link.indexOf('#')));
        tab.awaitScreen("drill");
        tab.reload();
        assertThat(tab.text(part("task"))).contains("<b>Box</b>", "Put all 4 pieces on their outlines.");
        assertThat(tab.number("document.querySelectorAll('.marks i').length")).isEqualTo(16);
        tab.clickButton("Show me");
        puppeteer.pass(SHORT_COUNT_IN + 45);
        assertThat(tab.number("document.querySelectorAll('kbd.lit').length")).isPositive();
        puppeteer.pass(600);
        assertThat(tab.focused()).isEqualTo("Start");
        assertThat(tab.number("localStorage.length")).isZero();
    }

    /** The bot's game, in which the first piece from the sixth on that can make a hole does. Returns its number. */
    private static int playWellButForOneHole(Recording twin) {
        Bot bot = new Bot(Modes.TROMI, Strength.DAN_9, 0);
        Game game = twin.game();
        int planted = 0;
        while (planted == 0 || game.placed() < planted + 4) {
            boolean spawned = Events.any(twin.step(bot.buttons(game)), Events.SPAWNED);
            for (InputPath path : spawned && planted == 0 && game.placed() >= 5
                    ? MoveFinder.paths(game, new InputSpeed(10, 6, false))
                    : List.<InputPath>of()) {
                if (planted == 0 && game.field().after(path.piece()).holes() > 0) {
                    path.buttons().forEach(twin::step);
                    planted = game.placed();
                }
            }
        }
        game.giveUp();
        return planted;
    }
}
