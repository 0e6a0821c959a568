package tromi.browser.game;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import org.jspecify.annotations.Nullable;
import tromi.browser.bot.BotRace;
import tromi.engine.Game;
import tromi.play.bot.BotOrder;
import tromi.play.bot.RaceVerdict;
import tromi.play.viewer.ReplayRace;
import tromi.play.words.Labels;
import tromi.player.Platform;
import tromi.replay.Replay;
import tromi.replay.ReplayFile;
import tromi.replay.Result;
import tromi.rules.json.FormatException;
import tromi.rules.json.JsonReader;

/** A rival who plays the same pieces beside the player. This one is a replay. */
public class Race {
    private final ReplayRace standing;
    private final Replay rival;

    public Race(Replay rival) {
        this.rival = rival;
        standing = new ReplayRace(rival);
    }

    /** Null if the description is empty, or no longer one that can be read. */
    static @Nullable Race read(JsonObject description, Platform platform) {
        if (description.isEmpty()) {
            return null;
        }
        JsonReader reader = new JsonReader(description);
        try {
            return reader.has("bot")
                    ? new BotRace(BotOrder.read(reader.object("bot")), platform)
                    : new Race(ReplayFile.read(reader.object("replay")));
        } catch (FormatException unreadable) {
            return null;
        }
    }

    /** What {@link #read} needs to bring the rival back. */
    public JsonObject describe() {
        return Json.object().add("replay", ReplayFile.write(rival));
    }

    public final ReplayRace standing() {
        return standing;
    }

    /** Its name and mode. */
    public final Replay rival() {
        return rival;
    }

    /** Keeps the rival level with the player's game, and says whether its field may look different. */
    public boolean follow(Game game) {
        return standing.follow(game);
    }

    /** Whether the rival's game has yet to be worked out as far as the player's, so that no lead is known. */
    public boolean isBehindTime(Game game) {
        return false;
    }

    /** A sentence for the results of the player's game, which is over. Empty until the winner is known. */
    public String result(Game game) {
        return new RaceVerdict(Result.of(game), Labels.isolated(Labels.name(rival.name())), rival, false).words();
    }

    /** The listener runs whenever {@link #result} may have changed. */
    public void onNewResult(Runnable listener) {}

    /** Another game begins, which is not part of this race. */
    public void close() {}
}
