package tromi.leaderboard.api;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tromi.rules.json.Ascii;
import tromi.rules.json.JsonReader;

/**
 * The answer to a game that has been stored.
 *
 * @param place the player's on the game's board; 0 if they have no row there
 * @param position the same in full
 * @param week on this week's board, for a ranked game
 */
public record Receipt(
        String id,
        GameCategory category,
        int place,
        @Nullable BoardPosition position,
        @Nullable BoardPosition week) {

    public static Receipt read(JsonReader json) {
        return new Receipt(
                json.text("id"),
                json.constant("category", List.of(GameCategory.values())),
                json.integer("place"),
                json.has("position") ? BoardPosition.read(json.object("position")) : null,
                json.has("week") ? BoardPosition.read(json.object("week")) : null);
    }

    public JsonObject json() {
        return Json.object()
                .add("id", id)
                .add("category", Ascii.idOf(category))
                .add("place", place)
                .add("position", position == null ? Json.NULL : position.json())
                .add("week", week == null ? Json.NULL : week.json());
    }
}
