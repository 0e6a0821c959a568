package tromi.play.learn;

import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tromi.engine.Events;
import tromi.engine.Game;
import tromi.player.grade.Standing;
import tromi.rules.scoring.EfficiencyScoring;

/** Picks what to explain to a new player during a game of Tromi: each topic once, when it first matters. */
public final class Explainer {
    /** The games in which the display starts plain. */
    public static final int FIRST_GAMES = 3;

    private static final int FRAMES_TO_READ = 7 * Game.FRAMES_PER_SECOND;
    private static final int NEEDS_NO_TELLING = EfficiencyScoring.FULL_EFFICIENCY * 3 / 10;
    private static final int LINES_BEFORE_EFFICIENCY = 3;

    /** Of two that are due, the earlier here is told first. */
    public enum Topic {
        ROWS,
        LEVEL,
        HOLD_DOWN,
        HOLE,
        QUAD,
        EFFICIENCY,
        GRADE
    }

    private final Set<Topic> told = new HashSet<>();
    private int framesLeft;

    /** Returns the topic to show from this frame on, if there is a new one. */
    public @Nullable Topic onFrame(Game game, int events) {
        framesLeft = Math.max(0, framesLeft - 1);
        boolean timely = Events.any(events, Events.SPAWNED | Events.LOCKED | Events.FELL);
        if (framesLeft > 0 || !timely || game.isOver()) {
            return null;
        }
        for (Topic topic : Topic.values()) {
            if (!told.contains(topic) && matters(topic, game)) {
                told.add(topic);
                framesLeft = FRAMES_TO_READ;
                return topic;
            }
        }
        return null;
    }

    public boolean hasTold(Topic topic) {
        return told.contains(topic);
    }

    private static boolean matters(Topic topic, Game game) {
        return switch (topic) {
            case ROWS -> game.lines() == 0;
            case LEVEL -> game.level() > 0;
            case HOLD_DOWN ->
                game.scoring() instanceof EfficiencyScoring scoring && scoring.efficiency() < NEEDS_NO_TELLING;
            case HOLE -> game.field().holes() > 0;
            case QUAD -> game.lines() > 0;
            case EFFICIENCY -> game.lines() >= LINES_BEFORE_EFFICIENCY;
            case GRADE -> game.placed() >= Standing.FEWEST_PIECES;
        };
    }
}
