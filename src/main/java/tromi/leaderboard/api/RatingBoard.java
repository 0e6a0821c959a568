package tromi.leaderboard.api;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tromi.rules.json.JsonArrays;
import tromi.rules.json.JsonReader;

/**
 * Some rows of the board of quick matches.
 *
 * @param own the asker's row; null if they have none
 */
public record RatingBoard(
        int total,
        int offset,
        List<RatingRow> rows,
        @Nullable RatingRow own) {
    public static RatingBoard read(JsonReader json) {
        return new RatingBoard(
                json.integer("total"),
                json.integer("offset"),
                json.objects("rows").stream().map(RatingRow::read).toList(),
                json.has("own") ? RatingRow.read(json.object("own")) : null);
    }

    public JsonObject json() {
        return Json.object()
                .add("total", total)
                .add("offset", offset)
                .add("rows", JsonArrays.of(rows, RatingRow::json))
                .add("own", own == null ? Json.NULL : own.json());
    }
}
