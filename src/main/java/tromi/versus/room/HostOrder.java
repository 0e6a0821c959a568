package tromi.versus.room;

import com.eclipsesource.json.JsonObject;
import java.util.List;
import tromi.rules.json.Ascii;
import tromi.rules.json.JsonReader;
import tromi.versus.BotLevel;
import tromi.versus.Handicap;

/** What only a room's host may ask for. From anyone else it is ignored, as the host may just have changed. */
public sealed interface HostOrder extends PageMessage {
    static HostOrder read(JsonReader json) {
        return switch (json.text(Messages.TYPE)) {
            case "options" -> new SetOptions(RoomOptions.read(json));
            case "handicap" ->
                new SetHandicap(json.integer("member"), json.constant("handicap", List.of(Handicap.values())));
            case "add-bot" -> new AddBot(json.constant("level", List.of(BotLevel.values())));
            case "remove" -> new Remove(json.integer("member"));
            case "start" -> new Start();
            case "stop" -> new Stop();
            default -> throw Messages.unknownType(json);
        };
    }

    /** For the next match. */
    record SetOptions(RoomOptions options) implements HostOrder {
        @Override
        public JsonObject json() {
            return options.addTo(Messages.begin("options"));
        }
    }

    /** For the next match. */
    record SetHandicap(int member, Handicap handicap) implements HostOrder {
        @Override
        public JsonObject json() {
            return Messages.begin("handicap").add("member", member).add("handicap", Ascii.idOf(handicap));
        }
    }

    /** It takes a seat, if one is free. */
    record AddBot(BotLevel level) implements HostOrder {
        @Override
        public JsonObject json() {
            return Messages.begin("add-bot").add("level", level.id());
        }
    }

    /** A bot, or a person, whose page then cannot come back. */
    record Remove(int member) implements HostOrder {
        @Override
        public JsonObject json() {
            return Messages.begin("remove").add("member", member);
        }
    }

    /** A match between all who have a seat. */
    record Start() implements HostOrder {
        @Override
        public JsonObject json() {
            return Messages.begin("start");
        }
    }

    /** Ends the match at once. The rounds that were decided are kept. */
    record Stop() implements HostOrder {
        @Override
        public JsonObject json() {
            return Messages.begin("stop");
        }
    }
}
