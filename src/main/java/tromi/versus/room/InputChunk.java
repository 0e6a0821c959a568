package tromi.versus.room;

import com.eclipsesource.json.JsonObject;
import java.util.ArrayList;
import java.util.List;
import tromi.replay.InputLog;
import tromi.rules.json.JsonReader;
import tromi.versus.Round;

/**
 * Some frames of one game.
 *
 * @param at the frames before them
 * @param inputs as an input log of their own
 * @param takesAttack whether the first of them takes in the oldest attack that is on its way
 */
public record InputChunk(int at, int frames, String inputs, boolean takesAttack) {
    /** A chunk is sent at least this often. */
    public static final int USUAL_FRAMES = 6;

    /** All of a log from that frame on. No frame of it may take in two attacks. */
    public static List<InputChunk> from(InputLog log, int start) {
        List<InputChunk> chunks = new ArrayList<>();
        int at = start;
        while (at < log.frames()) {
            InputLog part = new InputLog();
            do {
                part.add(log.heldAfter(at + part.frames()), 1);
            } while (at + part.frames() < log.frames()
                    && log.attacksIn(at + part.frames() + 1).isEmpty());
            chunks.add(new InputChunk(
                    at, part.frames(), part.text(), !log.attacksIn(at + 1).isEmpty()));
            at += part.frames();
        }
        return chunks;
    }

    static InputChunk read(JsonReader json) {
        int at = json.count("at", Round.MOST_FRAMES);
        return new InputChunk(
                at,
                (int) json.wholeNumber("frames", 1, Round.MOST_FRAMES - at),
                json.text("inputs", ""),
                json.flag("attack", false));
    }

    public InputLog buttons() {
        return InputLog.parse(inputs, frames);
    }

    JsonObject addTo(JsonObject json) {
        json.add("at", at).add("frames", frames);
        if (!inputs.isEmpty()) {
            json.add("inputs", inputs);
        }
        return takesAttack ? json.add("attack", true) : json;
    }
}
