package tromi.bot.coach;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import tromi.rules.json.JsonReader;

/** Idle frames, or the points that they cost, by when in a piece's time they fell. */
public record IdleSplit(int beforeFirstPress, int whileMoving, int beforeLock) {
    static final IdleSplit NONE = new IdleSplit(0, 0, 0);

    /** Divides a total in these proportions, rounded so that the parts add up to it. */
    static IdleSplit dividing(int total, double beforeFirstPress, double whileMoving, double beforeLock) {
        double whole = beforeFirstPress + whileMoving + beforeLock;
        if (whole == 0) {
            return new IdleSplit(0, 0, total);
        }
        int first = (int) (total * beforeFirstPress / whole + 0.5);
        int firstTwo = (int) (total * (beforeFirstPress + whileMoving) / whole + 0.5);
        return new IdleSplit(first, firstTwo - first, total - firstTwo);
    }

    static IdleSplit read(JsonReader split) {
        return new IdleSplit(
                split.integer("beforeFirstPress"), split.integer("whileMoving"), split.integer("beforeLock"));
    }

    public int total() {
        return beforeFirstPress + whileMoving + beforeLock;
    }

    /** The same in another unit, in which the whole is this much. */
    public IdleSplit scaledTo(int total) {
        return dividing(total, beforeFirstPress, whileMoving, beforeLock);
    }

    IdleSplit plus(IdleSplit other) {
        return new IdleSplit(
                beforeFirstPress + other.beforeFirstPress,
                whileMoving + other.whileMoving,
                beforeLock + other.beforeLock);
    }

    JsonObject json() {
        return Json.object()
                .add("beforeFirstPress", beforeFirstPress)
                .add("whileMoving", whileMoving)
                .add("beforeLock", beforeLock);
    }
}
