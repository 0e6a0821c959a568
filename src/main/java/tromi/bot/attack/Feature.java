package tromi.bot.attack;

import java.util.stream.Stream;

/** What the search counts, with the worth of one. The weights come from the command {@code tune}. */
public enum Feature {
    // Of the stack.
    HEIGHT(8),
    ROWS_ABOVE_10(-88),
    ROWS_ABOVE_15(-532),
    /** An empty cell under a block, which no piece can slide into. */
    HOLE(-209),
    /** One that a piece can. */
    OVERHANG(-9),
    ROW_WITH_HOLES(14),
    BLOCK_OVER_HOLE(-24),
    /** Between neighbouring columns, apart from the well. */
    STEP(-47),
    STEP_SQUARED(-2),
    /** A change between filled and empty along a row. */
    ROW_EDGE(-21),
    /** A row that only the well is missing from. */
    WELL_ROW(67),
    /** The well, by its distance from the nearer wall. */
    WELL_AT_WALL(24),
    WELL_1(-38),
    WELL_2(38),
    WELL_3(65),
    WELL_4(48),
    /** A T-slot, by the lines that it would clear. */
    SLOT_0(31),
    SLOT_1(251),
    SLOT_2(708),
    SLOT_3(577),
    BACK_TO_BACK_READY(13),
    T_HELD(23),
    I_HELD(33),
    // Of a move.
    ATTACK_ROW(234),
    SINGLE(-102),
    DOUBLE(-284),
    TRIPLE(-376),
    QUAD(-95),
    MINI_T_SPIN(-160),
    T_SPIN_SINGLE(-44),
    T_SPIN_DOUBLE(46),
    T_SPIN_TRIPLE(55),
    T_WITHOUT_SPIN(-105),
    CANCELLED_ROW(7);

    private final int weight;

    Feature(int weight) {
        this.weight = weight;
    }

    /** By ordinal. */
    public static int[] tunedWeights() {
        return Stream.of(values()).mapToInt(feature -> feature.weight).toArray();
    }
}
