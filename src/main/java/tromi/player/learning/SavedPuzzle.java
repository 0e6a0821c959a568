package tromi.player.learning;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import org.jspecify.annotations.Nullable;
import tromi.learn.Puzzle;
import tromi.learn.PuzzleSchedule;
import tromi.player.GameRecordJson;
import tromi.rules.json.JsonReader;

/**
 * A puzzle as it is stored for a player.
 *
 * @param time of its latest change, by which two copies are merged
 * @param puzzle null once it is learned: only a marker stays, so that it does not come back from a backup
 */
public record SavedPuzzle(
        String accountId,
        long time,
        PuzzleSchedule schedule,
        @Nullable Puzzle puzzle) {
    public static SavedPuzzle read(JsonReader json) {
        PuzzleSchedule schedule = new PuzzleSchedule(
                json.count("solved", PuzzleSchedule.SOLVES_TO_LEARN), GameRecordJson.timeIn(json, "due"));
        return new SavedPuzzle(
                json.text("account"),
                GameRecordJson.timeIn(json, "time"),
                schedule,
                schedule.isLearned() ? null : Puzzle.read(json.object("puzzle")));
    }

    /** Whether this copy is the one to keep. One that was only found again has not been worked on. */
    public boolean supersedes(SavedPuzzle other) {
        return isUntried() == other.isUntried() ? time > other.time : other.isUntried();
    }

    private boolean isUntried() {
        return schedule.due() == time;
    }

    JsonObject json() {
        JsonObject json = Json.object()
                .add("account", accountId)
                .add("time", time)
                .add("solved", schedule.solved())
                .add("due", schedule.due());
        return puzzle == null ? json : json.add("puzzle", puzzle.json());
    }
}
