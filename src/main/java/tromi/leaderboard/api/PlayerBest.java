package tromi.leaderboard.api;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import java.util.List;
import tromi.rules.goal.Ranking;
import tromi.rules.json.Ascii;
import tromi.rules.json.JsonReader;

/** A player's row on a mode's ranked board. */
public record PlayerBest(String mode, String modeName, Ranking ranking, LiveRow row) {

    public static PlayerBest read(JsonReader json) {
        return new PlayerBest(
                json.text("mode"),
                json.text("modeName"),
                json.constant("ranking", List.of(Ranking.values())),
                LiveRow.read(json.object("row")));
    }

    public JsonObject json() {
        return Json.object()
                .add("mode", mode)
                .add("modeName", modeName)
                .add("ranking", Ascii.idOf(ranking))
                .add("row", row.json());
    }
}
