package tromi.leaderboard.api;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import java.util.List;
import tromi.replay.ReplayFile;
import tromi.rules.json.Ascii;
import tromi.rules.json.JsonReader;

/**
 * What a player asks the admins to look at.
 *
 * @param kind the action that would deal with it
 * @param label what the target is called
 */
public record Report(
        String id, ModerationKind kind, String target, String label, String reporter, String text, long time) {
    public static final int LONGEST_TEXT = 500;

    /** How many reports, or entries of the log, come at once. */
    public static final int PAGE = 50;

    public static Report read(JsonReader json) {
        return new Report(
                json.text("id"),
                json.constant("kind", List.of(ModerationKind.values())),
                json.text("target"),
                json.text("label"),
                json.text("reporter"),
                json.text("text"),
                json.wholeNumber("time", 0, ReplayFile.END_OF_TIME));
    }

    public JsonObject json() {
        return Json.object()
                .add("id", id)
                .add("kind", Ascii.idOf(kind))
                .add("target", target)
                .add("label", label)
                .add("reporter", reporter)
                .add("text", text)
                .add("time", time);
    }
}
