package tromi.player.settings;

import tromi.rules.json.Ascii;

/** A setting that is on or off. */
public enum Toggle {
    MUTED,
    NEXT_PIECE_CUE,
    GHOST,
    EXPLANATIONS,
    PATTERNS,
    HIGH_CONTRAST,
    REDUCED_MOTION,
    FOUR_WAY,
    SOFT_DROP_FIRST,
    SOFT_DROP_PER_PIECE,
    DOUBLE_TAP,
    SPLITS,
    LIVE_FINESSE,
    INPUT_LAMPS,
    PROJECTED_SCORE,
    LOOP_SECTION;

    private final String id = Ascii.camelCase(this);

    /** Stored in the settings, so a constant must keep its name. */
    public String id() {
        return id;
    }

    boolean isUsuallyOn() {
        return this == FOUR_WAY || this == EXPLANATIONS || this == SPLITS || this == LIVE_FINESSE;
    }
}
