package tromi.bot.coach;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tromi.rules.json.JsonArrays;
import tromi.rules.json.JsonReader;

/**
 * Where a game's time went.
 *
 * @param points what the idle frames cost; null unless the mode scores efficiency
 * @param placementPoints what holes and small clears cost, to compare with that
 * @param slowest the slowest first
 */
public record TimeReport(
        IdleSplit frames,
        @Nullable IdleSplit points,
        int placementPoints,
        int missedIrs,
        int missedCharges,
        List<SlowPiece> slowest) {
    static TimeReport read(JsonReader time) {
        return new TimeReport(
                IdleSplit.read(time.object("frames")),
                time.has("points") ? IdleSplit.read(time.object("points")) : null,
                time.integer("placementPoints"),
                time.integer("missedIrs"),
                time.integer("missedCharges"),
                time.objects("slowest").stream().map(SlowPiece::read).toList());
    }

    JsonObject json() {
        JsonObject time = Json.object()
                .add("frames", frames.json())
                .add("placementPoints", placementPoints)
                .add("missedIrs", missedIrs)
                .add("missedCharges", missedCharges)
                .add("slowest", JsonArrays.of(slowest, SlowPiece::json));
        return points == null ? time : time.add("points", points.json());
    }
}
