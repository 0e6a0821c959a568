package tromi.leaderboard.api;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import org.jspecify.annotations.Nullable;
import tromi.rules.json.JsonReader;

/**
 * Where a player stands on a board.
 *
 * @param best their row
 * @param ahead the nearest row with a better result; null at the top
 */
public record BoardPosition(
        BoardId board, int total, LiveRow best, @Nullable LiveRow ahead) {

    public static BoardPosition read(JsonReader json) {
        return new BoardPosition(
                BoardId.parse(json.text("board")),
                json.integer("total"),
                LiveRow.read(json.object("best")),
                json.has("ahead") ? LiveRow.read(json.object("ahead")) : null);
    }

    public JsonObject json() {
        return Json.object()
                .add("board", board.toString())
                .add("total", total)
                .add("best", best.json())
                .add("ahead", ahead == null ? Json.NULL : ahead.json());
    }
}
