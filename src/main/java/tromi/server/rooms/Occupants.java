package tromi.server.rooms;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import tromi.engine.Handling;
import tromi.versus.BotLevel;
import tromi.versus.MatchSetup;
import tromi.versus.room.RoomState;
import tromi.versus.room.ServerMessage;

/** Who is in a room, in the order that they came, and who is its host. */
final class Occupants {
    /** Players and those who watch. */
    static final int MOST = 64;

    private final List<Occupant> all = new ArrayList<>();
    private final boolean hasHost;
    private int lastId;
    private String absentHost = "";
    private int host = RoomState.NO_HOST;

    Occupants(boolean hasHost) {
        this.hasHost = hasHost;
    }

    /** A copy, so that they can be removed while it is gone through. */
    List<Occupant> all() {
        return List.copyOf(all);
    }

    List<Occupant> players() {
        return all.stream().filter(occupant -> occupant.plays).toList();
    }

    @Nullable
    Occupant find(Predicate<Occupant> test) {
        for (Occupant occupant : all) {
            if (test.test(occupant)) {
                return occupant;
            }
        }
        return null;
    }

    int host() {
        return host;
    }

    boolean isFull() {
        return all.size() == MOST;
    }

    boolean hasFreeSeat() {
        return players().size() < MatchSetup.MOST_SEATS;
    }

    /** A stream's view is nobody. */
    boolean hasPeople() {
        return find(Occupant::isNamedPerson) != null;
    }

    Occupant add(Visitor visitor, @Nullable BotLevel bot, Handling handling, boolean wantsSeat) {
        Occupant occupant = new Occupant(++lastId, visitor, bot, handling);
        occupant.plays = wantsSeat && hasFreeSeat();
        all.add(occupant);
        findHost();
        return occupant;
    }

    void remove(Occupant occupant) {
        all.remove(occupant);
        host = host == occupant.id ? RoomState.NO_HOST : host;
        findHost();
    }

    /** A host who has only fallen silent is host again when they are back. */
    void noteAbsence(Occupant occupant) {
        absentHost = occupant.id == host && absentHost.isEmpty() ? occupant.key : absentHost;
    }

    void noteReturn(Occupant occupant) {
        if (occupant.key.equals(absentHost)) {
            host = occupant.id;
            absentHost = "";
        }
    }

    /** To all but one, or with null to all. */
    void tell(ServerMessage message, @Nullable Occupant except) {
        String text = message.json().toString();
        for (Occupant occupant : all) {
            if (occupant.line != null && occupant != except) {
                occupant.line.send(text);
            }
        }
    }

    /** The one who has been here longest. */
    private void findHost() {
        Occupant first = hasHost && host == RoomState.NO_HOST ? find(Occupant::isNamedPerson) : null;
        host = first == null ? host : first.id;
    }
}
