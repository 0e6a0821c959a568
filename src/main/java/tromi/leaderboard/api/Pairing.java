package tromi.leaderboard.api;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import tromi.rules.json.JsonReader;

/**
 * Where a player who waits for a quick match stands.
 *
 * @param room the id of the room in which their opponent awaits them; empty while there is none
 */
public record Pairing(String room) {
    /** How often a waiting player asks again. */
    public static final int ASK_MILLIS = 1500;

    public static Pairing read(JsonReader json) {
        return new Pairing(json.text("room"));
    }

    public JsonObject json() {
        return Json.object().add("room", room);
    }
}
