package tromi.versus.room;

import com.eclipsesource.json.JsonObject;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tromi.rules.json.JsonArrays;
import tromi.rules.json.JsonReader;

/**
 * A room, as all are told of it whenever it changes.
 *
 * @param host a member's id; {@link #NO_HOST} in a quick match
 * @param playing whether a match is under way
 * @param last null until a match has ended
 */
public record RoomState(
        RoomOptions options,
        int host,
        List<RoomMember> members,
        boolean playing,
        @Nullable MatchOutcome last) implements ServerMessage {
    public static final int NO_HOST = 0;

    /** Null if they have gone. */
    public @Nullable RoomMember member(int id) {
        return members.stream().filter(member -> member.id() == id).findFirst().orElse(null);
    }

    /** Those who have a seat in the next match. */
    public List<RoomMember> players() {
        return members.stream().filter(RoomMember::plays).toList();
    }

    static RoomState read(JsonReader json) {
        return new RoomState(
                RoomOptions.read(json),
                json.integer("host"),
                json.objects("members").stream().map(RoomMember::read).toList(),
                json.flag("playing"),
                json.has("last") ? MatchOutcome.read(json.object("last")) : null);
    }

    @Override
    public JsonObject json() {
        JsonObject json = options.addTo(Messages.begin("room"))
                .add("host", host)
                .add("members", JsonArrays.of(members, RoomMember::json))
                .add("playing", playing);
        return last == null ? json : json.add("last", last.json());
    }
}
