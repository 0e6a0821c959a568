package tromi.bot.coach;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import java.util.List;
import tromi.rules.json.Ascii;
import tromi.rules.json.JsonReader;

/**
 * What a placement did wrong, as a code.
 *
 * @param count the lines cleared, the holes made or the rows that waited, where the kind is about those; else 0
 * @param letter the piece that has no place, where the kind is about that; else empty
 */
public record Reason(Kind kind, int count, String letter) {
    /** The faults that the coach can name. */
    public enum Kind {
        MISSED_T_SPIN,
        MISSED_CANCEL,
        SPOILED_T_SLOT,
        BROKE_BACK_TO_BACK,
        LOCKED_OUT,
        BLOCKED_SPAWN,
        MISSED_QUAD,
        SMALL_LAST_CLEAR,
        MISSED_SPARE_LINES,
        TOWER,
        COVERED_WELL,
        HOLES,
        OVERHANG,
        SMALL_CLEAR,
        WELL_UNREACHABLE,
        NO_PLACE_FOR_NEXT,
        NO_PLACE,
        MISSED_OPENING_HOLE,
        MISSED_FILLING_OVERHANG,
        STACKED_TOO_HIGH,
        BURIED_HOLE,
        SECOND_WELL,
        ROUGH_SURFACE,
        SHOULD_HOLD,
        FEWER_OPTIONS
    }

    Reason(Kind kind) {
        this(kind, 0, "");
    }

    public static Reason read(JsonReader json) {
        return new Reason(json.constant("kind", List.of(Kind.values())), json.integer("count"), json.text("letter"));
    }

    public JsonObject json() {
        return Json.object().add("kind", Ascii.idOf(kind)).add("count", count).add("letter", letter);
    }
}
