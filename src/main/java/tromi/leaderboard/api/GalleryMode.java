package tromi.leaderboard.api;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import tromi.replay.ReplayFile;
import tromi.rules.Mode;
import tromi.rules.ModeFile;
import tromi.rules.json.JsonReader;
import tromi.rules.scenario.Scenario;

/** A mode that a player has published. */
public record GalleryMode(Mode mode, String author, long time, int games) {
    public static final int PAGE = 12;

    public static GalleryMode read(JsonReader json) {
        return new GalleryMode(
                Scenario.modeIn(json),
                json.text("author"),
                json.wholeNumber("time", 0, ReplayFile.END_OF_TIME),
                json.integer("games"));
    }

    public JsonObject json() {
        return Json.object()
                .add("mode", ModeFile.writeIdOrShort(mode))
                .add("author", author)
                .add("time", time)
                .add("games", games);
    }
}
