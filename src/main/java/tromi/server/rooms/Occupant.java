package tromi.server.rooms;

import org.jspecify.annotations.Nullable;
import tromi.engine.Handling;
import tromi.versus.BotLevel;
import tromi.versus.Handicap;
import tromi.versus.Seat;
import tromi.versus.room.RoomMember;
import tromi.versus.room.ServerMessage;

/** A person or a bot, for as long as the room keeps their place. */
final class Occupant {
    /** A page answers the clock every second. */
    private static final int SILENT_MILLIS = 2500;

    final int id;
    final Visitor visitor;
    final @Nullable BotLevel bot;
    String key = "";
    Handling handling;
    Handicap handicap = Handicap.NONE;
    boolean plays;
    /** Null for a bot. */
    @Nullable
    PageLine line;

    long heardAt;
    int ping;

    Occupant(int id, Visitor visitor, @Nullable BotLevel bot, Handling handling) {
        this.id = id;
        this.visitor = visitor;
        this.bot = bot;
        this.handling = handling;
    }

    boolean isNamedPerson() {
        return bot == null && !visitor.name().isEmpty();
    }

    boolean isAway() {
        return line == null || !line.isOpen();
    }

    boolean isSilent(long now) {
        return bot == null && (isAway() || now - heardAt > SILENT_MILLIS);
    }

    int pingAt(long now) {
        return isSilent(now) ? ServerMessage.Clock.AWAY : ping;
    }

    /** Where they last came from. */
    String address() {
        return line == null ? "" : line.address();
    }

    RoomMember member() {
        return new RoomMember(id, visitor.name(), bot, plays, handicap, visitor.rating());
    }

    Seat seat() {
        return new Seat(visitor.name(), handling, handicap, bot);
    }

    void send(ServerMessage message) {
        if (line != null) {
            line.send(message);
        }
    }
}
