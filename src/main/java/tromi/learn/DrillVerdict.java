package tromi.learn;

/** How a try at a drill stands: still going, solved, or why not. */
public enum DrillVerdict {
    UNDECIDED,
    SOLVED,
    MISSED_OUTLINE,
    /** The piece is in none of the pictures, which were not shown. */
    POOR_PLACE,
    COVERED_GAP,
    NO_IRS,
    NO_CHARGE,
    NO_HARD_DROP,
    EXTRA_PRESSES,
    TOO_SLOW,
    OUT_OF_PIECES,
    TOPPED_OUT
}
