package tromi.leaderboard.api;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import tromi.rules.json.JsonReader;

/** The seed for one game by one player, which goes on that board if it comes back in time. */
public record Ticket(String id, int seed, BoardId board) {

    /** A game may arrive this much later than its length after its ticket was issued. */
    public static final long GRACE_MILLIS = 3_600_000;

    public static Ticket read(JsonReader json) {
        return new Ticket(json.text("ticket"), json.integer("seed"), BoardId.parse(json.text("board")));
    }

    public JsonObject json() {
        return Json.object().add("ticket", id).add("seed", seed).add("board", board.toString());
    }
}
