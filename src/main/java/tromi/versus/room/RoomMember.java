package tromi.versus.room;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tromi.rules.json.Ascii;
import tromi.rules.json.JsonReader;
import tromi.versus.BotLevel;
import tromi.versus.Handicap;

/**
 * A person or a bot in a room.
 *
 * @param name empty for one who watches unlisted
 * @param bot null for a person
 * @param plays whether they have a seat in the next match
 * @param rating as they came in; 0 for a guest or a bot
 */
public record RoomMember(int id, String name, @Nullable BotLevel bot, boolean plays, Handicap handicap, int rating) {
    static RoomMember read(JsonReader json) {
        return new RoomMember(
                json.integer("id"),
                json.line("name", Messages.LONGEST_NAME),
                json.has("bot") ? json.constant("bot", List.of(BotLevel.values())) : null,
                json.flag("plays"),
                json.constant("handicap", List.of(Handicap.values())),
                json.integer("rating"));
    }

    JsonObject json() {
        JsonObject json = Json.object()
                .add("id", id)
                .add("name", name)
                .add("plays", plays)
                .add("handicap", Ascii.idOf(handicap))
                .add("rating", rating);
        return bot == null ? json : json.add("bot", bot.id());
    }
}
