package tromi.versus.room;

/** Why the server ended a player's game. */
public enum ForfeitReason {
    GAVE_UP,
    LEFT,
    /** Their buttons, or their taking in of attacks, were late for too long. */
    LATE,
    /** Their page said what cannot be so. */
    OUT_OF_STEP
}
