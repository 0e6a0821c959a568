package tromi.leaderboard.api;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import tromi.replay.ReplayFile;
import tromi.rules.json.JsonReader;

/**
 * A contest as it stands.
 *
 * @param triesUsed by whoever asked; 0 without a token
 * @param now by the server's clock, for a countdown that a wrong clock cannot spoil
 */
public record Contest(String id, ContestRules rules, String host, int triesUsed, long now) {

    public BoardId board() {
        return BoardId.of(GameCategory.CONTEST, id);
    }

    public static Contest read(JsonReader json) {
        return new Contest(
                json.text("id"),
                ContestRules.read(json.object("rules")),
                json.text("host"),
                json.integer("triesUsed"),
                json.wholeNumber("now", 0, ReplayFile.END_OF_TIME));
    }

    public JsonObject json() {
        return Json.object()
                .add("id", id)
                .add("rules", rules.json())
                .add("host", host)
                .add("triesUsed", triesUsed)
                .add("now", now);
    }
}
