package tromi.play.input;

import java.util.HashSet;
import java.util.Set;

/** Tells the presses of hands that are still playing, after their game has ended, from those meant for a menu. */
public final class BusyHands {
    private static final int PAUSE_MILLIS = 700;

    private final Set<String> played = new HashSet<>();
    private double lastPress;

    public void onPlayed(String control, double time) {
        played.add(control);
        lastPress = time;
    }

    /** Says whether this press carries on from the game's without a pause. */
    public boolean carriesOn(String control, double time) {
        if (time - lastPress > PAUSE_MILLIS) {
            played.clear();
        }
        boolean busy = played.contains(control);
        lastPress = busy ? time : lastPress;
        return busy;
    }
}
