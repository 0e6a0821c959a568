package tromi.leaderboard.api;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import tromi.rules.json.JsonReader;

/** A player on the board of quick matches. A provisional rating rests on few matches, or old ones. */
public record RatingRow(int place, String name, int rating, boolean provisional, int matches, int wins) {
    public static RatingRow read(JsonReader json) {
        return new RatingRow(
                json.integer("place"),
                json.text("name"),
                json.integer("rating"),
                json.flag("provisional"),
                json.integer("matches"),
                json.integer("wins"));
    }

    public JsonObject json() {
        return Json.object()
                .add("place", place)
                .add("name", name)
                .add("rating", rating)
                .add("provisional", provisional)
                .add("matches", matches)
                .add("wins", wins);
    }
}
