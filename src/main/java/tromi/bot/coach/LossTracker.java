package tromi.bot.coach;

import java.util.Arrays;
import tromi.bot.evaluation.Objective;
import tromi.engine.Game;
import tromi.engine.Lock;
import tromi.replay.Setup;
import tromi.rules.Count;
import tromi.rules.Mode;
import tromi.rules.config.ModeConfig;
import tromi.rules.config.Options;
import tromi.rules.scoring.EfficiencyScoring;
import tromi.rules.scoring.Scorings;

/** Follows a game's locks and keeps its {@link LossBreakdown}. */
final class LossTracker {
    private static final int GOAL_LINES = 300;
    static final int BEST_PER_LINE =
            EfficiencyScoring.POINTS_PER_LINE + EfficiencyScoring.bonusFor(Lock.QUAD) / Lock.QUAD;
    private static final int WINDOW = EfficiencyScoring.REMEMBERED_PIECES;

    /** For each of the pieces that the efficiency remembers, 1 if it made a hole. */
    private final int[] madeHole = new int[WINDOW];

    private int pieces;
    private int smallClears;
    private int holes;
    private int idleFrames;

    /** Whether 999,999 is this game's ceiling, and it starts with all of that still to earn. */
    static boolean suits(Setup setup) {
        ModeConfig config = setup.mode().config();
        return config.get(Options.SCORING) == Scorings.TROMI
                && config.get(Options.GOAL) == Count.LINES
                && config.target() == GOAL_LINES
                && setup.startState().score() == 0
                && setup.startState().lines() == 0;
    }

    /** Of what a clear's efficiency missed, pieces that made holes take their full share and idling the rest. */
    void onLock(Lock lock, boolean madeAHole) {
        madeHole[pieces++ % WINDOW] = madeAHole ? 1 : 0;
        int most = lock.lines() * EfficiencyScoring.POINTS_PER_LINE;
        int toHoles = most * Arrays.stream(madeHole).sum() / Math.min(pieces, WINDOW);
        holes += toHoles;
        idleFrames += most - lock.award().points() - toHoles;
        smallClears += Objective.bonusLost(lock.lines());
    }

    LossBreakdown close(Game game, Mode mode) {
        int notPlayed = Math.max(0, GOAL_LINES - game.lines()) * BEST_PER_LINE;
        int explained = notPlayed + smallClears + holes + idleFrames;
        int gap = EfficiencyScoring.MAX_SCORE - game.score();
        return new LossBreakdown(
                game.score(),
                game.lines(),
                notPlayed,
                smallClears,
                holes,
                idleFrames,
                gap - explained,
                Objective.of(mode.config()).waitsForQuads());
    }
}
