package tromi.art.landscape.paint;

/**
 * How a layer moves once it is painted.
 *
 * @param across its travel to the right, in scene units
 * @param down its travel downwards
 * @param turn degrees of lean or, for a wanderer, of spin
 * @param dimmest the opacity at one end of a swing
 */
public record Motion(Kind kind, double seconds, double across, double down, double turn, double dimmest) {
    public static final Motion STILL = new Motion(Kind.STILL, 0, 0, 0, 0, 1);

    /** The ways to move. */
    public enum Kind {
        STILL,
        /** To and fro about where it was painted. */
        SWING,
        /** Steadily down by one repeat of its pattern, again and again. */
        FALL,
        /** Fades in, passes through where it was painted, and fades out. */
        WANDER
    }

    /** Takes a whole number of half seconds, so that all the layers make their steps in the same frames. */
    public static Motion swing(double seconds, double across, double down, double degrees, double dimmest) {
        return new Motion(Kind.SWING, Math.ceil(seconds * 2) / 2, across, down, degrees, dimmest);
    }

    public static Motion drift(double seconds, double across) {
        return swing(seconds, across, 0, 0, 1);
    }

    /** Leans about the layer's bottom edge. */
    public static Motion sway(double seconds, double degrees) {
        return swing(seconds, 0, 0, degrees, 1);
    }

    public static Motion shimmer(double seconds, double across, double dimmest) {
        return swing(seconds, across, 0, 0, dimmest);
    }

    public static Motion wander(double seconds, double across, double down, double spin) {
        return new Motion(Kind.WANDER, seconds, across, down, spin, 1);
    }
}
