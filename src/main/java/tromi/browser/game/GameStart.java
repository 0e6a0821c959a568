package tromi.browser.game;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import tromi.play.GameSession;
import tromi.play.stats.Loops;
import tromi.replay.Recording;

/**
 * A way to start a game, again and again.
 *
 * @param recording makes a new one at each call
 * @param race null if there is no rival
 * @param loops what its games have come to as loops of a section
 */
public record GameStart(
        Supplier<Recording> recording,
        GameSession.Origin origin,
        @Nullable Race race,
        Loops loops) {
    public GameStart(Supplier<Recording> recording, GameSession.Origin origin, @Nullable Race race) {
        this(recording, origin, race, new Loops());
    }

    /** Empty if there is none. */
    JsonObject rival() {
        return race == null ? Json.object() : race.describe();
    }
}
