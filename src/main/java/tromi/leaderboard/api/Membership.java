package tromi.leaderboard.api;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import tromi.rules.json.JsonReader;

/**
 * What a device gets for joining or linking.
 *
 * @param recovery the recovery code; empty for a linked device, as only its hash is kept
 */
public record Membership(String token, String name, String recovery) {

    public static Membership read(JsonReader json) {
        return new Membership(json.text("token"), json.text("name"), json.text("recovery"));
    }

    public JsonObject json() {
        return Json.object().add("token", token).add("name", name).add("recovery", recovery);
    }
}
