package tromi.bot.attack;

import java.util.Arrays;
import tromi.engine.Field;
import tromi.engine.Piece;

/** Finds the places in a stack that wait for a T-spin. */
public final class TSlots {
    static final int NONE = -1;

    private static final PieceBits T = PieceBits.of(new Piece('T'));
    private static final int POINTS_RIGHT = 1;
    private static final int POINTS_DOWN = 2;
    private static final int POINTS_LEFT = 3;
    /** From the bottom up: a block, a gap for the T, and a block over that. */
    private static final int NOTCH = 0b101;
    /** From the bottom up: room for an upright T, a row to enter by, and a block over that. */
    private static final int COVERED_SHAFT = 0b10000;

    private final int[] trial = new int[Columns.WIDTH];

    TSlots() {}

    /** Whether a T could spin into this field and clear two lines or more. It must be 10 by 20. */
    public static boolean hasDoubleOrBetter(Field field) {
        int[] columns = Columns.of(field);
        return new TSlots()
                        .take(
                                columns,
                                Arrays.stream(columns).map(Columns::heightOf).toArray())
                >= 2;
    }

    /**
     * Returns the lines that a T would clear in the best slot, or {@link #NONE}. If it clears any, the field is
     * changed as if it had been played, so that the slot's own overhang counts as no fault.
     */
    int take(int[] field, int[] heights) {
        int best = NONE;
        for (int x = 1; x < Columns.WIDTH - 1; x++) {
            for (int side = -1; side <= 1; side += 2) {
                int y = heights[x];
                if (heights[x - side] == y + 1 && (field[x + side] >>> y & 0b111) == NOTCH) {
                    best = Math.max(best, play(field, POINTS_DOWN, x - 1, y));
                } else if (isTriple(field, heights, x, side)) {
                    best = Math.max(
                            best, play(field, side < 0 ? POINTS_RIGHT : POINTS_LEFT, Math.min(x, x + side), y - 3));
                }
                if (best > 0) {
                    return best;
                }
            }
        }
        return best;
    }

    /** The T's point goes in this column, and its bar in the one to that side. */
    private static boolean isTriple(int[] field, int[] heights, int x, int side) {
        int y = heights[x] - 3;
        int behind = x + 2 * side;
        return y >= 0
                && field[x] >>> y == NOTCH
                && (field[x + side] >>> y & 0b11111) == COVERED_SHAFT
                && heights[x - side] <= heights[x]
                && (behind < 0 || behind >= Columns.WIDTH || (field[behind] >>> y & 0b1000) != 0);
    }

    private int play(int[] field, int orientation, int x, int y) {
        Columns.copy(field, trial);
        T.place(trial, orientation, x, y);
        int lines = Columns.clear(trial);
        if (lines > 0) {
            Columns.copy(trial, field);
        }
        return lines;
    }
}
