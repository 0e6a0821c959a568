package tromi.art.landscape.paint;

/** Small shaping functions. */
public final class Curves {
    private Curves() {}

    /** Keeps a value between 0 and 1. */
    public static double clamp(double value) {
        return value < 0 ? 0 : value > 1 ? 1 : value;
    }

    public static double lerp(double from, double to, double share) {
        return from + (to - from) * share;
    }

    /** Eases from 0 at one edge to 1 at the other. The edges may come in either order. */
    public static double smooth(double zeroAt, double oneAt, double value) {
        double share = clamp((value - zeroAt) / (oneAt - zeroAt));
        return share * share * (3 - 2 * share);
    }

    public static double length(double x, double y) {
        return Math.sqrt(x * x + y * y);
    }

    /** A hump that is 1 at the origin, about 0.4 at a distance of 1 and nearly gone at 2. */
    public static double bell(double x, double y) {
        double root = 1 / (1 + (x * x + y * y) / 4);
        return root * root * root * root;
    }

    public static double fraction(double value) {
        return value - Math.floor(value);
    }
}
