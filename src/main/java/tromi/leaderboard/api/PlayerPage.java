package tromi.leaderboard.api;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import java.util.List;
import tromi.replay.ReplayFile;
import tromi.rules.json.JsonArrays;
import tromi.rules.json.JsonReader;

/**
 * What anyone may see of a player.
 *
 * @param grade counted from 0 at 19 kyu, by the games that the server has
 */
public record PlayerPage(
        String name,
        long joined,
        int grade,
        int meter,
        int games,
        boolean admin,
        List<PlayerBest> bests,
        List<GameSummary> recent) {

    public static PlayerPage read(JsonReader json) {
        return new PlayerPage(
                json.text("name"),
                json.wholeNumber("joined", 0, ReplayFile.END_OF_TIME),
                json.integer("grade"),
                json.integer("meter"),
                json.integer("games"),
                json.flag("admin"),
                json.objects("bests").stream().map(PlayerBest::read).toList(),
                json.objects("recent").stream().map(GameSummary::read).toList());
    }

    public JsonObject json() {
        return Json.object()
                .add("name", name)
                .add("joined", joined)
                .add("grade", grade)
                .add("meter", meter)
                .add("games", games)
                .add("admin", admin)
                .add("bests", JsonArrays.of(bests, PlayerBest::json))
                .add("recent", JsonArrays.of(recent, GameSummary::json));
    }
}
