package tromi.bot.attack;

import tromi.engine.Field;
import tromi.engine.Spin;
import tromi.rules.scoring.VersusAttack;

/** Plays a lock out on a {@link Line} by the rules of versus, and says what the line is then worth. */
final class LineJudge {
    /** The worth of a line that ends the game. */
    static final int LOST = -1_000_000;

    private static final int MOST_ROWS_AT_A_LOCK = 8;
    private static final int FIRST_SPAWN_COLUMN = 3;
    private static final int LAST_SPAWN_COLUMN = 6;

    private final int[] weights;
    private final StackJudge stack;

    LineJudge(int[] weights) {
        this.weights = weights;
        stack = new StackJudge(weights);
    }

    /** The piece is in the field already, with its bottom in that row. */
    void lock(Line line, PieceBits piece, int y, Spin spin, boolean tIsComing) {
        int lines = Columns.clear(line.field);
        if (lines > 0) {
            int earned = VersusAttack.RULES.rows(lines, spin, line.chain, Columns.isEmpty(line.field));
            int cancelled = Math.min(earned, line.waitingRows);
            line.waitingRows -= cancelled;
            line.gained += earned * weightOf(Feature.ATTACK_ROW)
                    + cancelled * weightOf(Feature.CANCELLED_ROW)
                    + worthOfClear(lines, spin);
        } else {
            int rising = Math.min(line.waitingRows, MOST_ROWS_AT_A_LOCK);
            line.waitingRows -= rising;
            line.risenRows += rising;
        }
        line.gained += piece.letter == 'T' && (lines == 0 || spin == Spin.NONE) ? weightOf(Feature.T_WITHOUT_SPIN) : 0;
        line.chain = line.chain.after(lines, spin);
        line.worth = (lines == 0 && y >= Columns.HEIGHT) || blocksTheWayIn(line)
                ? LOST
                : line.gained + worthOfPosition(line, tIsComing);
    }

    private int worthOfPosition(Line line, boolean tIsComing) {
        char held = line.held == null ? Field.EMPTY : line.held.letter;
        int slotsToFill = held == 'T' || tIsComing ? 2 : 1;
        return stack.worth(line.field, line.risenRows + line.waitingRows, slotsToFill)
                + (line.chain.backToBack() ? weightOf(Feature.BACK_TO_BACK_READY) : 0)
                + (held == 'T' ? weightOf(Feature.T_HELD) : held == 'I' ? weightOf(Feature.I_HELD) : 0);
    }

    private int worthOfClear(int lines, Spin spin) {
        if (spin == Spin.MINI_T_SPIN) {
            return weightOf(Feature.MINI_T_SPIN);
        }
        return weights[(spin == Spin.T_SPIN ? Feature.T_SPIN_SINGLE : Feature.SINGLE).ordinal() + lines - 1];
    }

    private static boolean blocksTheWayIn(Line line) {
        int middle = 0;
        for (int x = FIRST_SPAWN_COLUMN; x <= LAST_SPAWN_COLUMN; x++) {
            middle |= line.field[x];
        }
        return Columns.heightOf(middle) + line.risenRows > Columns.HEIGHT;
    }

    private int weightOf(Feature feature) {
        return weights[feature.ordinal()];
    }
}
