package tromi.versus.room;

import com.eclipsesource.json.JsonObject;
import tromi.rules.Mode;
import tromi.rules.ModeFile;
import tromi.rules.Modes;
import tromi.rules.json.JsonReader;
import tromi.rules.scenario.Scenario;
import tromi.versus.MatchSetup;

/**
 * What a host chooses.
 *
 * @param mode one without attack makes a race
 * @param open whether newcomers are let in
 */
public record RoomOptions(Mode mode, int firstTo, boolean open) {
    /** Of a new room, and of every quick match. */
    public static final RoomOptions USUAL = new RoomOptions(Modes.VERSUS, 2, true);

    static RoomOptions read(JsonReader json) {
        return new RoomOptions(
                Scenario.modeIn(json), (int) json.wholeNumber("firstTo", 1, MatchSetup.MOST_TO_WIN), json.flag("open"));
    }

    JsonObject addTo(JsonObject json) {
        return json.add("mode", ModeFile.writeIdOrShort(mode))
                .add("firstTo", firstTo)
                .add("open", open);
    }
}
