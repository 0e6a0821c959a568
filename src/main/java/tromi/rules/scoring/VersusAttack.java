package tromi.rules.scoring;

import tromi.engine.ActivePiece;
import tromi.engine.AttackRules;
import tromi.engine.Chain;
import tromi.engine.Field;
import tromi.engine.Spin;

/** The attack of versus play. The figures are those that Cold Clear plays by, so that bots can be compared. */
public final class VersusAttack implements AttackRules {
    public static final VersusAttack RULES = new VersusAttack();

    // By lines cleared. Only pentominoes reach the last plain figure, and only half turns the last mini.
    private static final int[] PLAIN = {0, 0, 1, 2, 4, 6};
    private static final int[] T_SPIN = {0, 2, 4, 6};
    private static final int[] MINI_T_SPIN = {0, 0, 1, 2};
    /** By the clears in a row before this one. */
    private static final int[] COMBO = {0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5};

    private static final int EMPTIED = 10;

    private VersusAttack() {}

    @Override
    public Spin spinOf(ActivePiece piece, Field field) {
        return TSpins.of(piece, field);
    }

    @Override
    public int rows(int lines, Spin spin, Chain before, boolean emptied) {
        if (emptied) {
            return EMPTIED;
        }
        int[] byLines = spin == Spin.T_SPIN ? T_SPIN : spin == Spin.MINI_T_SPIN ? MINI_T_SPIN : PLAIN;
        return byLines[lines]
                + (before.backToBack() && Chain.isDifficult(lines, spin) ? 1 : 0)
                + COMBO[Math.min(before.combo(), COMBO.length - 1)];
    }
}
