package tromi.bot.attack;

import java.util.stream.Stream;

/** What the search counts, with the worth of one. The weights come from the command {@code tune}. */
public enum Feature {
// Of the stack.
HEIGHT(-20),
ROWS_ABOVE_10(-100),
ROWS_ABOVE_15(-450),
/** An empty cell under a block, which no piece can slide into. */
HOLE(-200),
/** One that a piece can. */
OVERHANG(-70),
ROW_WITH_HOLES(-120),
BLOCK_OVER_HOLE(-20),
/** Between neighbouring columns, apart from the well. */
STEP(-22),
STEP_SQUARED(-6),
/** A change between filled and empty along a row. */
ROW_EDGE(-12),
/** A row that only the well is missing from. */
WELL_ROW(50),
/** The well, by its distance from the nearer wall. */
WELL_AT_WALL(10),
WELL_1(-20),
WELL_2(40),
WELL_3(60),
WELL_4(50),
/** A T-slot, by the lines that it would clear. */
SLOT_0(60),
SLOT_1(140),
SLOT_2(300),
SLOT_3(450),
BACK_TO_BACK_READY(150),
T_HELD(50),
I_HELD(20),
// Of a move.
ATTACK_ROW(120),
SINGLE(-170),
DOUBLE(-250),
TRIPLE(-310),
QUAD(-80),
MINI_T_SPIN(-120),
T_SPIN_SINGLE(-80),
T_SPIN_DOUBLE(30),
T_SPIN_TRIPLE(20),
T_WITHOUT_SPIN(-150),
CANCELLED_ROW(10);

    private final int weight;

    Feature(int weight) {
        this.weight = weight;
    }

    /** By ordinal. */
    public static int[] tunedWeights() {
        return Stream.of(values()).mapToInt(feature -> feature.weight).toArray();
    }
}
