package tromi.art.landscape.paint;

/** Single leaves, seen close. */
public final class Leaves {
    private Leaves() {}

    /** Adds leaves that tumble down, each on a tiny layer of its own. */
    public static void fall(Easel easel, int count, int[] palette, double size) {
        for (int i = 0; i < count; i++) {
            double x = 2 + Curves.fraction(i * 0.618) * 14;
            double y = 3.5 + i % 3;
            Brush leaf = easel.layer(
                    x - size, y - size, x + size, y + size, Motion.wander(13 + i * 1.7, -2 - i % 2, 6, 500 - i * 170));
            leaf.ink.ramp(palette, 0.6 + i % 4 * 0.1);
            leaf.leaf(x - size * 0.6, y, size * 1.3, 0, size * 0.33);
        }
    }

    /** A leaf of seven lobes in the brush's ink. Angle 0 points down. */
    public static void maple(Brush brush, double x, double y, double angle, double size) {
        double tilt = brush.random(0.55, 1);
        for (int lobe = -3; lobe <= 3; lobe++) {
            double reach = size * (1 - lobe * lobe * 0.06);
            brush.leaf(
                    x,
                    y,
                    Math.sin(angle + lobe * 0.62) * reach,
                    Math.cos(angle + lobe * 0.62) * reach * tilt,
                    reach * 0.15);
        }
    }
}
