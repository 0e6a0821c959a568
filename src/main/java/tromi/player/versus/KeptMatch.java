package tromi.player.versus;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import tromi.rules.json.JsonReader;
import tromi.versus.MatchFile;
import tromi.versus.MatchReplay;

/**
 * A match in the saves.
 *
 * @param account of whoever was signed in when it began
 */
public record KeptMatch(String account, boolean over, MatchReplay replay) {
    public static KeptMatch read(JsonReader document) {
        return new KeptMatch(document.text("account"), document.flag("over"), MatchFile.read(document.object("match")));
    }

    /** Of two copies of one match, an ending stands, and otherwise the later one does. */
    public boolean supersedes(KeptMatch other) {
        return !other.over && (over || replay.time() > other.replay.time());
    }

    JsonObject write() {
        return Json.object().add("account", account).add("over", over).add("match", MatchFile.write(replay));
    }
}
