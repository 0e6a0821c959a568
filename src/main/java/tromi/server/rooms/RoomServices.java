package tromi.server.rooms;

import java.util.function.Consumer;
import tromi.server.service.PlayedMatch;
import tromi.versus.room.MatchOutcome;

/** What rooms need of the world around them. Answers may come from any thread. */
public interface RoomServices {
    /** Milliseconds, on a clock that is never set. */
    long now();

    int newSeed();

    /** Says whether so many more bots may play for this address. They are given back with {@link #releaseBots}. */
    boolean reserveBots(String address, int count);

    void releaseBots(String address, int count);

    /** Runs tasks one after another. */
    void think(Runnable task);

    /** The listener gets the outcome with its replay's id, and any ratings. */
    void store(PlayedMatch match, Consumer<MatchOutcome> then);
}
