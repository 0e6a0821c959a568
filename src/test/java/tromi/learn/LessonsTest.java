package tromi.learn;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import tromi.engine.Buttons;
import tromi.engine.Events;
import tromi.engine.Game;
import tromi.engine.Handling;
import tromi.play.learn.FinesseCourse;
import tromi.play.learn.PuzzleCourse;
import tromi.rules.Mode;
import tromi.rules.Modes;
import tromi.rules.config.Options;
import tromi.rules.rotation.Rotations;

class LessonsTest {
    private static final int TEN_MINUTES = 10 * 60 * Game.FRAMES_PER_SECOND;

    static Stream<String> ids() {
        return Lessons.ALL.stream().map(Lesson::id);
    }

    @Test
    void thereAreAboutTwentyWithIdsThatNoTrainerHas() {
        assertThat(ids()).hasSizeGreaterThanOrEqualTo(20).doesNotHaveDuplicates();
        assertThat(ids()).doesNotContain(PuzzleCourse.ID, FinesseCourse.ID);
    }

    @ParameterizedTest
    @MethodSource("ids")
    void itsSolutionPassesItWithinAMinuteUnderSlowOrFastHandling(String id) {
        for (Handling handling : List.of(Handling.USUAL, Handling.inFrames(6, 0, Handling.INSTANT))) {
            DrillAttempt attempt = Drills.solved(Lessons.withId(id).drill(), handling);
            assertThat(attempt.verdict()).isEqualTo(DrillVerdict.SOLVED);
            assertThat(attempt.game().frames()).isLessThan(60 * Game.FRAMES_PER_SECOND);
        }
    }

    @ParameterizedTest
    @MethodSource("ids")
    void anIdlePlayerFailsIt(String id) {
        DrillAttempt attempt = new DrillAttempt(Lessons.withId(id).drill(), Handling.USUAL);

        IntStream.range(0, TEN_MINUTES).forEach(frame -> attempt.step(Buttons.NONE));
        assertThat(attempt.verdict()).isNotIn(DrillVerdict.SOLVED, DrillVerdict.UNDECIDED);
    }

    @ParameterizedTest
    @CsvSource({
        "kick, 20:- 5:A 260:- 5:A 120:- 5:B 260:- 5:B 100:-",
        "hold-down, 40:- 30:D 80:- 30:D 40:- 5:R 25:D 60:- 5:L 25:D 60:- 25:D",
        "t-spin, 20:- 5:B 20:- 25:D 5:B 5:- 2:U 20:- 5:B 20:- 25:D 5:B 5:- 2:U"
    })
    void doingJustWhatItsSentenceSaysPassesIt(String id, String inputs) {
        assertThat(Drills.played(Lessons.withId(id).drill(), inputs).verdict()).isEqualTo(DrillVerdict.SOLVED);
    }

    @Test
    void theKickLessonCannotBeDoneWithoutKicks() {
        Drill drill = Lessons.withId("kick").drill();
        Mode noKicks = Modes.custom("", "", drill.mode().config().with(Options.ROTATION, Rotations.SEGA));
        assertThat(DrillSolver.solve(new Drill("", noKicks, drill.start(), drill.goal()), Handling.USUAL))
                .isEmpty();
    }

    @Test
    void everyPieceOfAnOutlinedLessonHasItsPlaceMarkedUnlessItIsToBeHeld() {
        for (Lesson lesson : Lessons.ALL) {
            DrillAttempt attempt = new DrillAttempt(lesson.drill(), Handling.USUAL);
            for (int held : DrillSolver.solve(lesson.drill(), Handling.USUAL)) {
                boolean spawned = Events.any(attempt.step(held), Events.SPAWNED);
                if (spawned
                        && !attempt.game().isOver()
                        && attempt.goal().outlined()
                        && lesson.buttons() != Buttons.HOLD) {
                    assertThat(Outline.in(attempt).stream().filter(Outline::due))
                            .as(lesson.id())
                            .hasSize(4);
                }
            }
        }
    }
}
