package tromi.play.learn;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tromi.learn.Drill;
import tromi.learn.DrillAttempt;
import tromi.learn.DrillVerdict;
import tromi.learn.Puzzle;
import tromi.learn.PuzzleSchedule;
import tromi.play.coach.ReviewText;
import tromi.player.learning.PuzzleStore;
import tromi.text.Text;

/** The puzzles that are due, one after another.  */
public final class PuzzleCourse implements Course {
    public static final String ID = "puzzles";

    private final PuzzleStore store;
    private final List<Puzzle> due;
    private final int place;
    private boolean failed;

    /** The list must have that place. */
    public PuzzleCourse(PuzzleStore store, List<Puzzle> due, int place) {
        this.store = store;
        this.due = due;
        this.place = place;
    }

    @Override
    public String id() {
        return ID;
    }

    @Override
    public Drill drill() {
        return due.get(place).drill();
    }

    @Override
    public String place() {
        return Text.of("puzzles.place", "number", place + 1, "count", due.size());
    }

    @Override
    public String heading() {
        return Text.of("puzzles.find");
    }

    @Override
    public String instruction() {
        return Text.of(
                "puzzles.task",
                "mistake",
                ReviewText.heading(due.get(place).reason(), due.get(place).piece()));
    }

    @Override
    public String onVerdict(DrillAttempt attempt, boolean sawSolution) {
        boolean solved = attempt.verdict() == DrillVerdict.SOLVED;
        PuzzleSchedule schedule = store.onTry(due.get(place), solved, !failed && !sawSolution);
        failed |= !solved;
        if (schedule == null || !solved) {
            return "";
        }
        return schedule.isLearned()
                ? Text.of("puzzles.learned")
                : Text.of("puzzles.comesBack", "days", schedule.daysAway());
    }

    @Override
    public @Nullable Course next() {
        return place + 1 < due.size() ? new PuzzleCourse(store, due, place + 1) : null;
    }

    @Override
    public boolean canBeShared() {
        return true;
    }
}
