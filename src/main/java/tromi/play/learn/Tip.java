package tromi.play.learn;

import org.jspecify.annotations.Nullable;
import tromi.engine.GameState;
import tromi.engine.Lock;
import tromi.engine.Speed;
import tromi.replay.Recording;
import tromi.replay.Result;
import tromi.replay.StackingStats;
import tromi.rules.config.ModeConfig;
import tromi.rules.config.Options;
import tromi.rules.pieces.PieceSet;
import tromi.rules.scoring.EfficiencyScoring;
import tromi.rules.scoring.Scorings;
import tromi.text.Text;

/**
 * The one thing from a game that is most worth working on.
 *
 * @param courseId of what practises it; {@link PuzzleCourse#ID} stands for puzzles made of that game
 */
public record Tip(String text, String courseId) {
    private static final int HESITANT = EfficiencyScoring.FULL_EFFICIENCY * 15 / 100;
    /** Its designer says that even the best players struggle to keep this at 20G. */
    private static final int BRISK = EfficiencyScoring.FULL_EFFICIENCY * 40 / 100;

    private static final int PIECES_PER_HOLE = 10;
    private static final int PIECES_PER_FAULT = 5;
    /** Fewer say nothing of how someone plays. */
    public static final int FEWEST_PIECES = 8;

    /** Null if the game is too short to tell, or its rules are none that a lesson teaches. */
    public static @Nullable Tip from(Recording played, int finesseFaults) {
        Result own = played.ownResult();
        ModeConfig config = played.setup().mode().config();
        if (own.placed() < FEWEST_PIECES || config.get(Options.PIECES) != PieceSet.TETROMINOES) {
            return null;
        }
        Tip tip = config.get(Options.SCORING) == Scorings.TROMI
                ? forTromi(played, own)
                : config.get(Options.OWN_HANDLING) ? forModern(played, own, finesseFaults) : null;
        return tip != null ? tip : new Tip(Text.of("tip.puzzles"), PuzzleCourse.ID);
    }

    private static @Nullable Tip forTromi(Recording played, Result own) {
        StackingStats stats = played.stackingStats();
        boolean heavy = played.game().speed().gravity() >= Speed.ONE_G;
        if (own.lines() == 0 && !heavy) {
            return new Tip(Text.of("tip.noLines"), "clear-line");
        }
        if (stats.efficiency() < HESITANT && !heavy) {
            return new Tip(Text.of("tip.holdDown", "points", pointsPerLine(stats)), "hold-down");
        }
        if (stats.holes() * PIECES_PER_HOLE >= own.placed()) {
            return new Tip(Text.of("tip.holes", "count", stats.holes()), heavy ? "pyramid" : "no-gaps");
        }
        if (heavy && own.state() == GameState.TOPPED_OUT) {
            return new Tip(Text.of("tip.twentyG"), "pyramid");
        }
        if (stats.quadLines() * Lock.QUAD < own.lines()) {
            return new Tip(Text.of("tip.quads", "count", stats.quadLines() / Lock.QUAD), "quad");
        }
        return stats.efficiency() < BRISK && !heavy
                ? new Tip(Text.of("tip.efficiency", "points", pointsPerLine(stats)), "efficiency")
                : null;
    }

    private static @Nullable Tip forModern(Recording played, Result own, int finesseFaults) {

        int holes = played.stackingStats().holes();
        if (holes * PIECES_PER_HOLE >= own.placed()) {
            return new Tip(Text.of("tip.dig", "count", holes), "dig");
        }
        return finesseFaults * PIECES_PER_FAULT >= own.placed()
                ? new Tip(Text.of("tip.finesse", "count", finesseFaults, "pieces", own.placed()), FinesseCourse.ID)
                : null;
    }

    private static int pointsPerLine(StackingStats stats) {
        return (int)
                ((double) stats.efficiency() * EfficiencyScoring.POINTS_PER_LINE / EfficiencyScoring.FULL_EFFICIENCY);
    }
}
