package tromi.bot.coach;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import tromi.rules.json.JsonReader;

/**
 * A placement that cost much.
 *
 * @param piece which of the game's it was, from 1
 * @param spawnFrame after this many frames the game shows what the player saw
 * @param retryFrame from here the piece can be played again, with any delay before it
 * @param cost an estimate; where the review has a loss breakdown, in points and within the game's {@link Stakes}
 */
public record Mistake(
        int piece, int spawnFrame, int retryFrame, PieceCells played, Advice better, int cost, Reason reason) {
    static Mistake read(JsonReader mistake) {
        return new Mistake(
                mistake.integer("piece"),
                mistake.integer("spawnFrame"),
                mistake.integer("retryFrame"),
                PieceCells.read(mistake.object("played")),
                Advice.read(mistake.object("better")),
                mistake.integer("cost"),
                Reason.read(mistake.object("reason")));
    }

    Mistake costing(int points) {
        return new Mistake(piece, spawnFrame, retryFrame, played, better, points, reason);
    }

    JsonObject json() {
        return Json.object()
                .add("piece", piece)
                .add("spawnFrame", spawnFrame)
                .add("retryFrame", retryFrame)
                .add("played", played.json())
                .add("better", better.json())
                .add("cost", cost)
                .add("reason", reason.json());
    }
}
