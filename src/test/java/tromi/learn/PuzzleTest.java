package tromi.learn;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tromi.bot.coach.Review;
import tromi.bot.coach.Reviewer;
import tromi.engine.Handling;
import tromi.replay.Replay;
import tromi.rules.Modes;
import tromi.rules.json.JsonReader;

class PuzzleTest {
    private static final long DAY = 86_400_000;

    @ParameterizedTest
    @ValueSource(strings = {"tromi", "20g-japanese", "forty-lines", "tromi-pentomino"})
    void aMistakeIsRefusedWhereTheCoachsChoiceAndOthersAsGoodAreTaken(String modeId) {
        Replay replay = Drills.careless(Modes.withId(modeId), 3, 7);
        Review review = new Reviewer(replay).review();
        List<Puzzle> puzzles = Puzzle.in(replay, review);
        assertThat(puzzles).isNotEmpty();
        for (Puzzle found : puzzles) {
            Puzzle puzzle = Puzzle.read(new JsonReader(found.json()));
            assertThat(Drills.solved(puzzle.drill(), Handling.USUAL).verdict()).isEqualTo(DrillVerdict.SOLVED);
            assertThat(Drills.played(puzzle.drill(), "1:- 1:U 40:D").verdict()).isEqualTo(DrillVerdict.POOR_PLACE);
        }
    }

    @Test
    void whereSeveralPlacesAreAboutAsGoodEachSolvesItButMostDoNot() {
        List<Integer> accepted = new ArrayList<>();
        for (int seed = 0; seed < 4; seed++) {
            Replay replay = Drills.careless(Modes.TROMI, seed, 7);
            Puzzle.in(replay, new Reviewer(replay).review())
                    .forEach(puzzle ->
                            accepted.add(puzzle.drill().goal().pictures().size()));
        }
        assertThat(accepted).anyMatch(count -> count > 1).allMatch(count -> count < 17);
    }

    @Test
    void aPuzzleComesBackAtGrowingIntervalsUntilItIsLearned() {
        PuzzleSchedule schedule = PuzzleSchedule.fresh(0);
        List<Integer> days = new ArrayList<>();
        for (int day = 0; day < 100; day++) {
            if (schedule.isDue(day * DAY)) {
                days.add(day);
                schedule = schedule.after(day != 4, day * DAY);
            }
        }
        assertThat(days).as("with a slip on day 4").containsExactly(0, 1, 4, 5, 6, 9, 16, 37);
        assertThat(schedule.isLearned()).isTrue();
    }

    @Test
    void aClockThatWasYearsAheadDoesNotHideAPuzzle() {
        assertThat(PuzzleSchedule.fresh(0).after(true, 900 * DAY).isDue(DAY)).isTrue();
    }
}
