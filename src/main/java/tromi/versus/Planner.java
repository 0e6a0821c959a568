package tromi.versus;

import java.util.function.Consumer;
import tromi.replay.Recording;

/** Thinks for a {@link BotSeat}: on the spot, in a worker or in another program. */
public interface Planner {
    /** For the piece in play, which gets no buttons until the game has had so many frames. It answers once, now or later. */
    void plan(Recording side, int startFrame, Consumer<Plan> then);
}
