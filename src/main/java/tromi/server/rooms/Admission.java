package tromi.server.rooms;

import java.util.HashSet;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import tromi.versus.room.Hello;
import tromi.versus.room.RoomError;
import tromi.versus.room.RoomState;

/** Who may come into a room. */
final class Admission {
    /** Of those who were removed. With more, the host should close the room. */
    private static final int MOST_BARRED = 1000;

    private final Occupants occupants;
    private final Set<String> barred = new HashSet<>();
    private final Set<String> expected = new HashSet<>();

    Admission(Occupants occupants) {
        this.occupants = occupants;
    }

    void bar(Occupant occupant) {
        if (barred.size() < MOST_BARRED) {
            barred.add(occupant.key);
            barred.add(occupant.visitor.playerId().isEmpty() ? occupant.key : occupant.visitor.playerId());
        }
    }

    /** They were silent for too long, and may come back even if the room is closed. */
    void expectBack(Occupant occupant) {
        if (expected.size() < MOST_BARRED) {
            expected.add(occupant.key);
        }
    }

    /**
     * The one whose place this visitor takes: the same player, or a guest of that name who is away. A guest's game is only
     * for one from the same address.
     */
    @Nullable
    Occupant placeOf(Visitor visitor, String address, Predicate<Occupant> hasGame) {
        Occupant namesake = namesakeOf(visitor);
        if (namesake == null || !namesake.visitor.playerId().equals(visitor.playerId())) {
            return null;
        }
        boolean free = namesake.isAway()
                && (!hasGame.test(namesake) || namesake.address().equals(address));
        return free || !visitor.playerId().isEmpty() ? namesake : null;
    }

    /** For one who has no place yet. Null if they may come in. */
    @Nullable
    RoomError objectionTo(Hello hello, Visitor visitor, boolean open) {
        if (barred.contains(hello.key()) || barred.contains(visitor.playerId())) {
            return RoomError.REMOVED;
        }
        if (!open && !expected.contains(hello.key()) && occupants.host() != RoomState.NO_HOST) {
            return RoomError.CLOSED;
        }
        if (namesakeOf(visitor) != null) {
            return RoomError.NAME_TAKEN;
        }
        return occupants.isFull() ? RoomError.FULL : null;
    }

    private @Nullable Occupant namesakeOf(Visitor visitor) {
        return occupants.find(occupant ->
                occupant.isNamedPerson() && occupant.visitor.nameKey().equals(visitor.nameKey()));
    }
}
