package tromi.leaderboard.api;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import java.util.List;
import tromi.replay.ReplayFile;
import tromi.replay.Result;
import tromi.rules.goal.Ranking;
import tromi.rules.json.Ascii;
import tromi.rules.json.JsonReader;

/**
 * A stored game, without its replay.
 *
 * @param time when the server got it
 * @param ownId the id that its player's browser gave it
 * @param ownTime when it ended, by that browser's clock
 */
public record GameSummary(
        String id,
        String name,
        BoardId board,
        String mode,
        String modeName,
        Ranking ranking,
        long time,
        Result result,
        int seed,
        String ownId,
        long ownTime) {

    /** Whether it was dealt at random and played unaided, as far as anyone can tell. */
    public boolean isRanked() {
        return board.category() == GameCategory.RANKED || board.category() == GameCategory.OFFLINE;
    }

    public static GameSummary read(JsonReader json) {
        return new GameSummary(
                json.text("id"),
                json.text("name"),
                BoardId.parse(json.text("board")),
                json.text("mode"),
                json.text("modeName"),
                json.constant("ranking", List.of(Ranking.values())),
                json.wholeNumber("time", 0, ReplayFile.END_OF_TIME),
                ReplayFile.readResult(json.object("result")),
                json.integer("seed"),
                json.text("ownId"),
                json.wholeNumber("ownTime", 0, ReplayFile.END_OF_TIME));
    }

    public JsonObject json() {
        return Json.object()
                .add("id", id)
                .add("name", name)
                .add("board", board.toString())
                .add("mode", mode)
                .add("modeName", modeName)
                .add("ranking", Ascii.idOf(ranking))
                .add("time", time)
                .add("result", ReplayFile.write(result))
                .add("seed", seed)
                .add("ownId", ownId)
                .add("ownTime", ownTime);
    }
}
