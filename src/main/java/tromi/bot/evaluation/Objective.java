package tromi.bot.evaluation;

import tromi.engine.ActivePiece;
import tromi.engine.Lock;
import tromi.engine.Spin;
import tromi.rules.config.ModeConfig;
import tromi.rules.config.Options;
import tromi.rules.goal.Ranking;
import tromi.rules.pieces.PieceSet;
import tromi.rules.rotation.Rotations;
import tromi.rules.scoring.EfficiencyScoring;
import tromi.rules.scoring.Scorings;
import tromi.rules.scoring.TSpins;

/** What a mode rewards, as the loss of each lock against the best play. Losses are in thousands of Tromi's points. */
public enum Objective {
    /** Any clear will do, so a low stack is all that counts. */
    LINES,
    QUADS,
    /** Quads and T-spins. */
    SPINS;

    public static final double POINTS_PER_UNIT = 1000;
    /** A piece is one of 50 in the efficiency of 20 lines. */
    public static final double WHOLE_EFFICIENCY = 20.0 * EfficiencyScoring.POINTS_PER_LINE / 50 / POINTS_PER_UNIT;

    private static final int NARROWEST_FOR_QUADS = 8;
    private static final int LOWEST_FOR_QUADS = 16;
    private static final double ROW_OF_HEIGHT = 0.02;
    /** By lines, against as many lines of back-to-back quads. */
    private static final double[] T_SPIN_GAIN = {0.3, 2, 3, 4};
    /** Keeps future losses above 0, as the network needs, although T-spins gain. */
    private static final double PIECE_AMONG_SPINS = 0.3;

    public static Objective of(ModeConfig config) {
        Scorings scoring = config.get(Options.SCORING);
        // On a small field, or with pentominoes, lasting earns more than waiting for quads.
        boolean canWait = config.get(Options.WIDTH) >= NARROWEST_FOR_QUADS
                && config.get(Options.HEIGHT) >= LOWEST_FOR_QUADS
                && config.get(Options.PIECES) == PieceSet.TETROMINOES;
        if (config.get(Options.ATTACK) && canWait) {
            return config.get(Options.ROTATION) == Rotations.SRS ? SPINS : QUADS;
        }
        if (config.ranking() != Ranking.SCORE || !canWait) {
            return LINES;
        }
        if (scoring == Scorings.TESSELLATE && !config.get(Options.MULTI_ROW) && !config.get(Options.COMBOS)) {
            return LINES;
        }
        return scoring == Scorings.MODERN ? SPINS : QUADS;
    }

    /** Whether to keep a well open and wait for the I. */
    public boolean waitsForQuads() {
        return this != LINES;
    }

    /** The bonus that these lines would have had as part of a quad, less the one that they get. */
    public static int bonusLost(int lines) {
        return lines * EfficiencyScoring.bonusFor(Lock.QUAD) / Lock.QUAD - EfficiencyScoring.bonusFor(lines);
    }

    /** Without any holes that it makes. */
    double costOf(ActivePiece piece, int lines, Position before, Position after) {
        double burnt = bonusLost(lines) / POINTS_PER_UNIT;
        return switch (this) {
            case LINES -> ROW_OF_HEIGHT * after.features().tallest();
            case QUADS -> burnt;
            case SPINS ->
                PIECE_AMONG_SPINS
                        + (lines > 0 && TSpins.of(piece, before.field()) == Spin.T_SPIN ? -T_SPIN_GAIN[lines] : burnt);
        };
    }
}
