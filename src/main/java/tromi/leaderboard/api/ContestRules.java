package tromi.leaderboard.api;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import tromi.replay.ReplayFile;
import tromi.rules.Mode;
import tromi.rules.ModeFile;
import tromi.rules.json.JsonReader;
import tromi.rules.scenario.Scenario;

/**
 * A contest as its host sets it.
 *
 * @param starts in milliseconds since 1970. Only games that arrive from then until it {@code ends} count
 * @param tries the games that each player may start; 0 for any number
 * @param oneSeed whether every game has the same pieces
 */
public record ContestRules(String title, Mode mode, long starts, long ends, int tries, boolean oneSeed) {

    public static final int LONGEST_TITLE = 80;
    public static final int MOST_TRIES = 100;
    public static final int MOST_DAYS = 366;

    public boolean isOpen(long now) {
        return starts <= now && now < ends;
    }

    public static ContestRules read(JsonReader json) {
        return new ContestRules(
                json.text("title"),
                Scenario.modeIn(json),
                json.wholeNumber("starts", 0, ReplayFile.END_OF_TIME),
                json.wholeNumber("ends", 0, ReplayFile.END_OF_TIME),
                json.integer("tries"),
                json.flag("oneSeed"));
    }

    public JsonObject json() {
        return Json.object()
                .add("title", title)
                .add("mode", ModeFile.writeIdOrShort(mode))
                .add("starts", starts)
                .add("ends", ends)
                .add("tries", tries)
                .add("oneSeed", oneSeed);
    }
}
