package tromi.leaderboard.api;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import tromi.engine.GameState;
import tromi.replay.ReplayFile;
import tromi.rules.goal.Ranking;
import tromi.rules.json.JsonReader;

/**
 * A player's best game on a board.
 *
 * @param place from 1. Equal results share one
 * @param time when the server got it
 */
public record LiveRow(int place, String game, String name, long time, int score, int lines, int frames) {

    public int figure(Ranking ranking) {
        return ranking.figure(GameState.FINISHED, score, lines, frames);
    }

    public static LiveRow read(JsonReader json) {
        return new LiveRow(
                json.integer("place"),
                json.text("game"),
                json.text("name"),
                json.wholeNumber("time", 0, ReplayFile.END_OF_TIME),
                json.integer("score"),
                json.integer("lines"),
                json.integer("frames"));
    }

    public JsonObject json() {
        return Json.object()
                .add("place", place)
                .add("game", game)
                .add("name", name)
                .add("time", time)
                .add("score", score)
                .add("lines", lines)
                .add("frames", frames);
    }
}
