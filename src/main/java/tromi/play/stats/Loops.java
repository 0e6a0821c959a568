package tromi.play.stats;

import java.util.ArrayList;
import java.util.List;
import tromi.play.GameSession;

/** The rounds of a section that is played in a loop. */
public final class Loops {
    private final List<Section> rounds = new ArrayList<>();

    /** Takes in a game that is at the end of its loop, unless the player took some of it over. */
    public void add(GameSession session) {
        if (session.recording().inheritedFrames() == 0) {
            rounds.add(session.stats().sections().get(0));
        }
    }

    /** From the first on. */
    public List<Section> rounds() {
        return rounds;
    }
}
