package tromi.leaderboard.api;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import java.util.List;
import tromi.rules.goal.Ranking;
import tromi.rules.json.Ascii;
import tromi.rules.json.JsonArrays;
import tromi.rules.json.JsonReader;

/**
 * Some rows of a board.
 *
 * @param total the players on it
 * @param offset how many rows come before these; 0 for the rows that a search found
 * @param around the rows next to a named player's, with theirs. Empty if they have none
 */
public record BoardSlice(
        BoardId board,
        String mode,
        String modeName,
        Ranking ranking,
        int total,
        int offset,
        List<LiveRow> rows,
        List<LiveRow> around) {
    public static final int ROWS = 25;

    public static BoardSlice read(JsonReader json) {
        return new BoardSlice(
                BoardId.parse(json.text("board")),
                json.text("mode"),
                json.text("modeName"),
                json.constant("ranking", List.of(Ranking.values())),
                json.integer("total"),
                json.integer("offset"),
                json.objects("rows").stream().map(LiveRow::read).toList(),
                json.objects("around").stream().map(LiveRow::read).toList());
    }

    public JsonObject json() {
        return Json.object()
                .add("board", board.toString())
                .add("mode", mode)
                .add("modeName", modeName)
                .add("ranking", Ascii.idOf(ranking))
                .add("total", total)
                .add("offset", offset)
                .add("rows", JsonArrays.of(rows, LiveRow::json))
                .add("around", JsonArrays.of(around, LiveRow::json));
    }
}
