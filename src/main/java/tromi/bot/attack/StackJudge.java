package tromi.bot.attack;

/** Says what a stack is worth. It keeps scratch space, so each search has its own. */
final class StackJudge {
    private static final int WIDTH = Columns.WIDTH;
    private static final int MOST_BLOCKS_OVER_A_HOLE = 6;
    private static final int MOST_WELL_ROWS = 8;

    private final int[] weights;
    private final boolean seesSlots;
    private final TSlots slots = new TSlots();
    private final int[] field = new int[WIDTH];
    private final int[] heights = new int[WIDTH];

    StackJudge(int[] weights) {
        this.weights = weights;
        seesSlots = weightOf(Feature.SLOT_2) != 0;
    }

    /**
     * @param lift the rows of garbage under it or on their way, which only make it taller
     * @param slotsToFill how many T-slots are worth counting
     */
    int worth(int[] columns, int lift, int slotsToFill) {
        Columns.copy(columns, field);
        int tallest = measure() + lift;
        int worth = weightOf(Feature.ROWS_ABOVE_10) * Math.max(0, tallest - 10)
                + weightOf(Feature.ROWS_ABOVE_15) * Math.max(0, tallest - 15);
        for (int slot = 0, lines = 1; seesSlots && slot < slotsToFill && lines > 0; slot++) {
            lines = slots.take(field, heights);
            worth += lines == TSlots.NONE ? 0 : weights[Feature.SLOT_0.ordinal() + lines];
            tallest = lines > 0 ? measure() + lift : tallest;
        }
        return worth + weightOf(Feature.HEIGHT) * tallest + holes() + surface();
    }

    /** Returns the greatest height. */
    private int measure() {
        int tallest = 0;
        for (int x = 0; x < WIDTH; x++) {
            heights[x] = Columns.heightOf(field[x]);
            tallest = Math.max(tallest, heights[x]);
        }
        return tallest;
    }

    private int holes() {
        int worth = 0;
        int rows = 0;
        for (int x = 0; x < WIDTH; x++) {
            int covered = ~field[x] & ((1 << heights[x]) - 1);
            if (covered != 0) {
                int overhangs = covered >>> Math.min(lowestEntry(x, -1), lowestEntry(x, 1));
                int open = overhangs == 0 ? 0 : Integer.bitCount(overhangs);
                worth += weightOf(Feature.OVERHANG) * open
                        + weightOf(Feature.HOLE) * (Integer.bitCount(covered) - open)
                        + weightOf(Feature.BLOCK_OVER_HOLE)
                                * Math.min(MOST_BLOCKS_OVER_A_HOLE, heights[x] - Columns.heightOf(covered));
                rows |= covered;
            }
        }
        return worth + weightOf(Feature.ROW_WITH_HOLES) * Integer.bitCount(rows);
    }

    /** The lowest row in which a piece can slide into this column from that side. */
    private int lowestEntry(int x, int side) {
        int far = x + 2 * side;
        return far < 0 || far >= WIDTH ? Integer.SIZE - 1 : Math.max(heights[x + side], heights[far]);
    }

    private int surface() {
        int well = 0;
        for (int x = 1; x < WIDTH; x++) {
            well = heights[x] < heights[well] ? x : well;
        }
        int others = -1;
        int steps = 0;
        int squares = 0;
        int edges = 0;
        for (int x = 0, previous = -1; x < WIDTH; x++) {
            edges += x == 0 ? 0 : Integer.bitCount(field[x] ^ field[x - 1]);
            if (x != well) {
                int step = previous < 0 ? 0 : Math.abs(heights[x] - previous);
                steps += step;
                squares += step * step;
                previous = heights[x];
                others &= field[x];
            }
        }
        int ready = others >>> heights[well];
        int wellRows = Math.min(MOST_WELL_ROWS, Columns.heightOf(ready & ~(ready + 1)));
        return weightOf(Feature.STEP) * steps
                + weightOf(Feature.STEP_SQUARED) * squares
                + weightOf(Feature.ROW_EDGE) * edges
                + weightOf(Feature.WELL_ROW) * wellRows
                + (wellRows == 0 ? 0 : weights[Feature.WELL_AT_WALL.ordinal() + Math.min(well, WIDTH - 1 - well)]);
    }

    private int weightOf(Feature feature) {
        return weights[feature.ordinal()];
    }
}
