package tromi.bot.coach;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import tromi.rules.json.JsonReader;

/**
 * How one piece's time was spent. A frame is idle if the piece neither shifted nor fell in it.
 *
 * @param piece which of the game's it was, from 1
 * @param spawnFrame as a {@link Mistake}'s, as is {@code retryFrame}
 * @param paused where it stood still for longest
 * @param idle in frames
 * @param missedIrs whether its first rotation, made as it spawned, would have led to the same place
 * @param missedCharge whether it went far or to a wall, in a direction that was not held in the delay before it
 */
public record PieceTiming(
        int piece,
        int spawnFrame,
        int retryFrame,
        PieceCells paused,
        PieceCells played,
        IdleSplit idle,
        boolean missedIrs,
        boolean missedCharge) {
    static PieceTiming read(JsonReader timing) {
        return new PieceTiming(
                timing.integer("piece"),
                timing.integer("spawnFrame"),
                timing.integer("retryFrame"),
                PieceCells.read(timing.object("paused")),
                PieceCells.read(timing.object("played")),
                IdleSplit.read(timing.object("idle")),
                timing.flag("missedIrs"),
                timing.flag("missedCharge"));
    }

    JsonObject json() {
        return Json.object()
                .add("piece", piece)
                .add("spawnFrame", spawnFrame)
                .add("retryFrame", retryFrame)
                .add("paused", paused.json())
                .add("played", played.json())
                .add("idle", idle.json())
                .add("missedIrs", missedIrs)
                .add("missedCharge", missedCharge);
    }
}
