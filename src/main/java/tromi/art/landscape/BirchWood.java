package tromi.art.landscape;

import static tromi.art.landscape.paint.Curves.bell;
import static tromi.art.landscape.paint.Curves.smooth;
import static tromi.art.landscape.paint.Noise.fractal;
import static tromi.art.landscape.paint.Noise.noise;

import tromi.art.landscape.paint.Brush;
import tromi.art.landscape.paint.Easel;
import tromi.art.landscape.paint.Ink;
import tromi.art.landscape.paint.Leaves;
import tromi.art.landscape.paint.Motion;
import tromi.art.landscape.paint.Trees;

/** Morning sun slants through birches onto a floor of bluebells. */
final class BirchWood implements Scene {
    private static final double SUN_X = 12.4;
    private static final double SUN_Y = 0.6;
    private static final double HORIZON = 5.5;
    private static final int[] AIR = {0x5E8C78, 0x9CBC8C, 0xDCE4A4, 0xFFFAD8};
    private static final int[] LEAVES = {0x1C3C24, 0x3C6C2C, 0x7CA836, 0xC4D850, 0xF8F498};
    private static final int[] GRASS = {0x0C2420, 0x1E482A, 0x4C8030, 0xA4C444, 0xF0F090};
    private static final int[] BLUEBELLS = {0x282C70, 0x4C4CB0, 0x8478DC, 0xD0B8F8};
    private static final int[] BARK = {0x56645E, 0x8C9890, 0xC8CCBC, 0xF4F0DC, 0xFFFCEA};
    /** The nearest trees, from far to near, as x and the y of the foot. */
    private static final double[] NEAR_TREES = {
        4.7, 7.2, 11.2, 7.3, 3.3, 7.6, 13.9, 7.7, 13.2, 8.2, 0.7, 8.4, 2.1, 9.1, 15.1, 9.3
    };

    private final Ink air = new Ink();

    @Override
    public void paint(Easel easel) {
        Brush wood = easel.still(0, 9);
        wood.wash((ink, x, y) -> {
            ink.set(air(x, y));
            if (y > HORIZON) {
                ink.ramp(GRASS, sunlight(x, y) * 0.7).mix(air(x, y), haze(y));
            }
        });
        int rows = 150;
        int planted = 0;
        for (int row = 0; row < rows; row++) {
            double foot = HORIZON + 0.12 + 3.9 * Math.pow(row / (double) rows, 2.4);
            wood.seed(row * 31);
            for (int i = 0; i < 3 - row / 28 || (i == 0 && row < 92); i++) {
                birch(wood, wood.random(0, 16), foot);
            }
            for (; planted < NEAR_TREES.length && NEAR_TREES[planted + 1] < foot; planted += 2) {
                birch(wood, NEAR_TREES[planted], foot);
            }
            undergrowth(wood, foot);
        }
        easel.layer(2, 0, 16, 8.5, 0.25, Motion.shimmer(7, 0.12, 0.45)).wash(BirchWood::sunbeams);
        twigs(easel.band(-0.1, 3.4, 1, Motion.drift(4.5, 0.05)));
        Leaves.fall(easel, 5, LEAVES, 0.1);
    }

    private int air(double x, double y) {
        return air.ramp(
                        AIR,
                        0.25
                                + 0.7 * bell((x - SUN_X + y * 0.4) / 5, (y - SUN_Y - 1) / 4.5)
                                + 0.16 * bell(0, (y - 4.8) / 1.3))
                .colour();
    }

    private static double haze(double foot) {
        return Math.exp((HORIZON - foot) * 1.75);
    }

    /** Pools of sun, crossed by the shadows of trunks, which fan out from under it. */
    private static double sunlight(double x, double y) {
        double near = y - HORIZON + 0.5;
        double pools = fractal((x - 8) / near * 0.9, 11 / near, 3) + 0.5 * noise((x - SUN_X - 2) / near * 3.5, y * 0.2);
        return 0.3 + 0.5 * smooth(-0.15, 0.35, pools) - near * 0.025;
    }

    private void birch(Brush brush, double x, double foot) {
        double size = foot - HORIZON;
        double girth = (0.012 + size * 0.072) * brush.random(0.7, 1.15);
        double lean = brush.scatter(0.075);
        double seed = brush.random(0, 99);
        double haze = haze(foot);
        for (double y = 0; y < foot; y += 0.25) {
            double middle = x + lean * (foot - y) + noise(y * 0.3, seed) * girth * 0.9;
            int hazeColour = air(x, y);
            brush.wash(
                    middle - girth * 1.6 - 0.04,
                    y,
                    middle + girth * 1.6 + 0.04,
                    Math.min(foot, y + 0.25),
                    (ink, atX, atY) -> {
                        double up = foot - atY;
                        double radius =
                                girth * (1 - up * 0.045 + 0.3 * smooth(girth * 4, 0, up) + 0.04 * noise(atY * 4, seed));
                        double across = (atX - x - lean * up - noise(atY * 0.3, seed) * girth * 0.9) / radius;
                        double cover = (1 - Math.abs(across)) * radius / brush.pixel() + 0.5;
                        if (cover > 0) {
                            bark(ink, across, up / girth, seed, x < SUN_X ? 1 : -1);
                            ink.mix(hazeColour, haze).fade(cover);
                        }
                    });
        }
        Trees trees = new Trees(brush, x < SUN_X ? 0.5 : -0.5, -0.7);
        for (int i = 0; i < 7 && size < 2.3; i++) {
            double y = brush.random(0, Math.max(0.8, 4.3 - size * 2)) - 0.2;
            double from = x + lean * (foot - y - 0.6);
            double reach = brush.scatter(0.7 + size * 0.6);
            brush.ink.set(0x38382C).mix(air(x, y), haze);
            brush.blade(from, y + 0.6, reach, -0.6, girth * 0.13);
            trees.in(air(x, y), haze, 1.25)
                    .clump(from + reach, y, 0.3 + size * 0.22, 0.009 + size * 0.008, 110, LEAVES);
        }
    }

    /** Across runs from -1 to 1, and up is in radii. The marks bow, as they go round the trunk. */
    private static void bark(Ink ink, double across, double up, double seed, int sunSide) {
        double round = across * (1 + 0.4 * across * across) + seed;
        double level = up + 0.25 * across * across;
        double dapple = smooth(-0.4, 0.4, noise(level * 0.22 + across * 0.3, seed));
        double rough = fractal(round * 2.5, level * 6, 3);
        ink.ramp(BARK, 0.42 + across * sunSide * (0.2 + 0.25 * dapple) + dapple * 0.2 + rough * 0.1)
                .mix(0xB89470, smooth(0.35, 0.7, noise(round * 0.6, level * 1.3 + 9)) * 0.4)
                .mix(0x4C4840, smooth(0.35, 0.6, noise(round * 1.7, level * 10)) * 0.75)
                .mix(
                        0x22241F,
                        smooth(
                                        0.46,
                                        0.6,
                                        noise(round * 0.65, level * 1.1) * 0.85 + rough * 0.4 + 0.65 * smooth(7, 0, up))
                                * 0.92);
    }

    private void undergrowth(Brush brush, double foot) {
        double size = foot - HORIZON;
        for (int i = 0; i < 300; i++) {
            double x = brush.random(-0.1, 16.1);
            double y = foot + brush.random(0, 0.04 * size);
            double height = size * brush.random(0.05, 0.15) + 0.02;
            double light = sunlight(x, y - height * 0.5) + brush.scatter(0.2);
            double bend = brush.scatter(0.7) * height;
            int hazeColour = air(x, y);
            brush.ink.ramp(GRASS, light).mix(hazeColour, haze(foot));
            brush.blade(x, y, bend, -height, 0.004 + size * 0.003);
            if (brush.random(-0.1, 0.9) < noise((x - 8) / (size + 1) * 0.9 + 4, 7 / (size + 0.6)) + 0.1) {
                for (int bell = 0; bell < 1 + size * 1.5; bell++) {
                    brush.ink.ramp(BLUEBELLS, light + brush.scatter(0.25)).mix(hazeColour, haze(foot) * 0.9);
                    brush.stroke(
                            x + bend,
                            y - height * (1.25 - bell * 0.08),
                            brush.scatter(size * 0.018),
                            size * 0.008,
                            0.005,
                            0.005 + size * 0.0025);
                }
            }
        }
    }

    private static void sunbeams(Ink ink, double x, double y) {
        double slant = (x - SUN_X - 0.8) / (y + 1.6);
        ink.set(0xFFF8C8)
                .fade(smooth(-0.15, 0.7, fractal(slant * 4.5, 0.5, 3))
                                * 0.5
                                * smooth(8.5, 3, y)
                                * smooth(2, 7, x)
                                * smooth(16, 14, x)
                                * bell(slant + 0.35, 0)
                        + 0.6 * bell((x - SUN_X) / 1.1, (y - SUN_Y) / 1.1) * smooth(16, 14, x));
    }

    /** The weeping twigs of the nearest trees. */
    private static void twigs(Brush brush) {
        for (int i = 0; i < 130; i++) {
            double x = brush.random(0, 16);
            double drop = brush.random(0.3, 1) * (0.9 + 2 * smooth(2, 8, Math.abs(x - 8)));
            double bend = brush.scatter(0.5);
            double light = brush.random(0.2, 0.7) + 0.35 * bell((x - SUN_X) / 3, 0);
            brush.ink.set(0x30301F);
            brush.blade(x, -0.1, bend, drop, 0.006);
            for (int leaf = 0; leaf < drop * 20; leaf++) {
                double along = brush.random(0, 1);
                brush.ink.ramp(LEAVES, light + brush.scatter(0.3));
                brush.leaf(
                        x + bend * along * along + brush.scatter(0.1),
                        drop * along - 0.1,
                        brush.scatter(0.12),
                        brush.random(0.06, 0.12),
                        brush.random(0.015, 0.034));
            }
        }
    }
}
