package tromi.player.versus;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import java.util.List;
import tromi.replay.ReplayFile;
import tromi.rules.json.JsonReader;
import tromi.versus.BotLevel;

/** How one match against the bot ended. It never changes, so saves merge as a union. */
public record LadderResult(String account, long time, BotLevel level, boolean won) {
    public static LadderResult read(JsonReader document) {
        return new LadderResult(
                document.text("account"),
                document.wholeNumber("time", -ReplayFile.END_OF_TIME, ReplayFile.END_OF_TIME),
                document.constant("level", List.of(BotLevel.values())),
                document.flag("won"));
    }

    JsonObject write() {
        return Json.object()
                .add("account", account)
                .add("time", time)
                .add("level", level.id())
                .add("won", won);
    }
}
