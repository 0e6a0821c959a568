package tromi.bot.coach;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import java.util.List;
import tromi.rules.json.JsonArrays;
import tromi.rules.json.JsonReader;

/**
 * One of the pieces that stood still for longest.
 *
 * @param points what that cost in the clears that followed; 0 unless the mode scores efficiency
 * @param quickest a practised player's presses for the same place; none if they could not have reached it
 */
public record SlowPiece(PieceTiming timing, int points, List<Press> quickest) {
    static SlowPiece read(JsonReader slow) {
        List<Press> quickest =
                slow.objects("quickest").stream().map(Press::read).toList();
        return new SlowPiece(PieceTiming.read(slow.object("timing")), slow.integer("points"), quickest);
    }

    JsonObject json() {
        return Json.object()
                .add("timing", timing.json())
                .add("points", points)
                .add("quickest", JsonArrays.of(quickest, Press::json));
    }
}
