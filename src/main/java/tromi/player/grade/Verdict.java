package tromi.player.grade;

/** What one game did to a player's standing, and by which rule. */
public record Verdict(Reason reason, Standing before, Standing after) {
    /** The rule that applied. */
    public enum Reason {
        NOT_GRADED,
        TOO_FEW_PIECES,
        /** The score was high enough to skip the meter. */
        LEAPT,
        PROMOTED,
        METER_ROSE,
        /** A good game, with the meter full and no grade above. */
        AT_THE_TOP,
        STEADY,
        METER_FELL,
        DEMOTED
    }

    public boolean counted() {
        return reason != Reason.NOT_GRADED && reason != Reason.TOO_FEW_PIECES;
    }

    public boolean isPromotion() {
        return reason == Reason.LEAPT || reason == Reason.PROMOTED;
    }
}
