package tromi.leaderboard.api;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import java.util.List;
import tromi.rules.json.JsonArrays;
import tromi.rules.json.JsonReader;

/** A mode that has been played on a server, with the boards of all time that have rows. */
public record ModeBoards(String mode, String modeName, int games, List<String> boards) {

    public static ModeBoards read(JsonReader json) {
        return new ModeBoards(json.text("mode"), json.text("modeName"), json.integer("games"), json.texts("boards"));
    }

    public JsonObject json() {
        return Json.object()
                .add("mode", mode)
                .add("modeName", modeName)
                .add("games", games)
                .add("boards", JsonArrays.of(boards, Json::value));
    }
}
