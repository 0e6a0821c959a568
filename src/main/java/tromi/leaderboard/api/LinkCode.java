package tromi.leaderboard.api;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import java.util.List;
import tromi.rules.json.JsonArrays;
import tromi.rules.json.JsonReader;

/**
 * A code that links one more device.
 *
 * @param qr its QR picture, as rows of {@code 1} for dark and {@code 0} for light, without a margin
 */
public record LinkCode(String code, int seconds, List<String> qr) {

    public static LinkCode read(JsonReader json) {
        return new LinkCode(json.text("code"), json.integer("seconds"), json.texts("qr"));
    }

    public JsonObject json() {
        return Json.object().add("code", code).add("seconds", seconds).add("qr", JsonArrays.of(qr, Json::value));
    }
}
