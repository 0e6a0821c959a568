package tromi.bot.coach;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tromi.Amateur;
import tromi.bot.Boards;
import tromi.bot.Strength;
import tromi.engine.Buttons;
import tromi.engine.Events;
import tromi.engine.Game;
import tromi.replay.Recording;
import tromi.replay.Replay;
import tromi.rules.Mode;
import tromi.rules.Modes;

class TimeReportTest {
    private static final int ROTATE = Buttons.CLOCKWISE_1;

    @Property(tries = 12, seed = "22")
    void thePartsAddUpToTheIdleTimeAndToWhatItCost(@ForAll long seed) {
        Random random = new Random(seed);
        Mode mode = Modes.ALL.get(random.nextInt(Modes.ALL.size()));
        Replay replay = random.nextBoolean()
                ? Amateur.play(mode, random.nextInt(1000), 70).replay("Ada", 1)
                : Games.ofBot(Strength.values()[random.nextInt(6)], random.nextInt(1000), 5000);
        Review review = new Reviewer(replay).review();
        TimeReport time = review.time();

        List<Integer> idle = idleFramesOfEachPiece(replay);
        assertThat(time.frames().total())
                .isPositive()
                .isEqualTo(idle.stream().mapToInt(each -> each).sum());
        assertThat(time.slowest())
                .extracting(SlowPiece::timing)
                .allMatch(timing -> timing.idle().total() == idle.get(timing.piece() - 1))
                .isSortedAccordingTo(
                        Comparator.comparingInt(timing -> -timing.idle().total()));
        assertThat(time.points() != null).isEqualTo(review.breakdown() != null);
        if (review.breakdown() != null) {
            assertThat(time.points().total()).isEqualTo(review.breakdown().idleFrames());
            assertThat(time.slowest().stream().mapToInt(SlowPiece::points).sum())
                    .isLessThanOrEqualTo(time.points().total());
        }
    }

    @Test
    void idleFramesFallBeforeTheFirstPressBetweenMovesOrAfterTheLast() {
        Recording recording = start(Modes.TRAINING, "TT", "");
        hold(recording, Buttons.NONE, 20);
        hold(recording, Buttons.LEFT, 1);
        hold(recording, Buttons.NONE, 7);
        hold(recording, Buttons.LEFT, 1);
        hold(recording, Buttons.NONE, 11);
        hold(recording, Buttons.DOWN, 1);

        TimeReport time = timeOf(recording);

        assertThat(time.frames()).isEqualTo(new IdleSplit(20, 7, 12));
        assertThat(time.slowest().get(0).quickest()).contains(new Press(Buttons.LEFT, Press.Manner.TAP, 2));
    }

    @Test
    void aSlowPieceCostsWhatItTookFromTheClearThatFollowed() {
        Recording recording = start(Modes.TRAINING, "II", "XX....XXXX");
        hold(recording, Buttons.NONE, 18);
        hold(recording, Buttons.LEFT, 1);
        hold(recording, Buttons.DOWN, 1);

        TimeReport time = timeOf(recording);

        // A shift and a fall in 20 frames earn a tenth of the line's 1,666.
        assertThat(recording.game().score()).isEqualTo(166);
        assertThat(time.slowest().get(0).points()).isEqualTo(1499);
        assertThat(time.points()).isEqualTo(new IdleSplit(1421, 0, 79));
    }

    @ParameterizedTest
    @CsvSource({
        // early, rotations, cells to the left, missed IRS, missed charges
        "none, 0, 2, 0, 0",
        "none, 1, 0, 1, 0",
        "none, 4, 0, 0, 0",
        "rotate, 1, 0, 0, 0",
        "none, 0, 3, 0, 1",
        "left, 0, 3, 0, 0",
        "none, 1, 3, 1, 1"
    })
    void aHeadStartIsMissedOnlyIfItWasNeededAndNotTaken(String early, int rotations, int cells, int irs, int charges) {
        Recording recording = start(Modes.TROMI, "IT", "");
        drop(recording);
        while (recording.game().piece() == null) {
            recording.step(early.equals("none") ? Buttons.NONE : early.equals("left") ? Buttons.LEFT : ROTATE);
        }
        tap(recording, ROTATE, rotations);
        tap(recording, Buttons.LEFT, cells);
        drop(recording);

        TimeReport time = timeOf(recording);

        assertThat(List.of(time.missedIrs(), time.missedCharges())).containsExactly(irs, charges);
    }

    @Test
    void nothingIsMissedWithoutADelayToPrepareIn() {
        TimeReport time = new Reviewer(Amateur.play(Modes.FORTY_LINES, 1, 30).replay("Ada", 1))
                .review()
                .time();

        assertThat(time.missedIrs() + time.missedCharges()).isZero();
        assertThat(time.slowest()).hasSize(3).allMatch(slow -> slow.points() == 0);
    }

    private static List<Integer> idleFramesOfEachPiece(Replay replay) {
        List<Integer> pieces = new ArrayList<>();
        Game game = replay.setup().newGame();
        int idle = 0;
        while (game.frames() < replay.inputLog().frames()) {
            boolean inPlay = game.piece() != null;
            int events = replay.inputLog().step(game);
            idle += inPlay && !Events.any(events, Events.SHIFTED | Events.FELL) ? 1 : 0;
            if (Events.any(events, Events.LOCKED)) {
                pieces.add(idle);
                idle = 0;
            }
        }
        return pieces;
    }

    private static Recording start(Mode mode, String pieces, String board) {
        Recording recording = new Recording("0123456789abcdef", Boards.setup(mode, 0, pieces, board));
        recording.step(Buttons.NONE);
        return recording;
    }

    private static void hold(Recording recording, int buttons, int frames) {
        IntStream.range(0, frames).forEach(frame -> recording.step(buttons));
    }

    private static void tap(Recording recording, int button, int times) {
        for (int tap = 0; tap < times; tap++) {
            hold(recording, Buttons.NONE, 2);
            hold(recording, button, 2);
        }
    }

    private static void drop(Recording recording) {
        while (recording.game().piece() != null) {
            recording.step(Buttons.DOWN);
        }
    }

    private static TimeReport timeOf(Recording recording) {
        return new Reviewer(recording.replay("Ada", 1)).review().time();
    }
}
