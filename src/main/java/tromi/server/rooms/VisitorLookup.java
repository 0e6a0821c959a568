package tromi.server.rooms;

import java.util.List;
import tromi.versus.room.Hello;

/** What the community knows of those who come to a room. Its calls may be slow, and throw {@link RoomRefusal}. */
public interface VisitorLookup {
    Visitor identify(Hello hello);

    /** The ids of the two who were paired for this room. Only the first to ask gets them; others get none. */
    List<String> claimPair(String room, Visitor visitor);
}
