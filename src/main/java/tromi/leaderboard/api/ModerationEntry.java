package tromi.leaderboard.api;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import java.util.List;
import tromi.replay.ReplayFile;
import tromi.rules.json.Ascii;
import tromi.rules.json.JsonReader;

/**
 * An admin's action.
 *
 * @param label what the target was called then
 * @param newName of a rename; otherwise empty
 * @param undoneBy the admin who undid it; empty if it stands
 */
public record ModerationEntry(
        String id, ModerationKind kind, String label, String newName, String admin, long time, String undoneBy) {

    public static ModerationEntry read(JsonReader json) {
        return new ModerationEntry(
                json.text("id"),
                json.constant("kind", List.of(ModerationKind.values())),
                json.text("label"),
                json.text("newName"),
                json.text("admin"),
                json.wholeNumber("time", 0, ReplayFile.END_OF_TIME),
                json.text("undoneBy"));
    }

    public JsonObject json() {
        return Json.object()
                .add("id", id)
                .add("kind", Ascii.idOf(kind))
                .add("label", label)
                .add("newName", newName)
                .add("admin", admin)
                .add("time", time)
                .add("undoneBy", undoneBy);
    }
}
