package tromi.art.landscape;

import static tromi.art.landscape.paint.Curves.bell;
import static tromi.art.landscape.paint.Curves.smooth;
import static tromi.art.landscape.paint.Noise.fractal;
import static tromi.art.landscape.paint.Noise.noise;
import static tromi.art.landscape.paint.Noise.ridges;
import static tromi.art.landscape.paint.Terrain.cone;

import tromi.art.landscape.paint.Brush;
import tromi.art.landscape.paint.Buildings;
import tromi.art.landscape.paint.Easel;
import tromi.art.landscape.paint.Heavens;
import tromi.art.landscape.paint.Motion;
import tromi.art.landscape.paint.Terrain;
import tromi.art.landscape.paint.Terrain.View;
import tromi.art.landscape.paint.Trees;
import tromi.art.landscape.paint.Water;

/** The northern lights over a fjord, with a cabin among snowy spruces. */
final class Aurora implements Scene {
    private static final double SHORE = 6.3;
    private static final int[] SKY = {0x040818, 0x081430, 0x0C2C48, 0x18585C};
    private static final int[] CURTAIN = {0xC8FFD0, 0x48F8A0, 0x20D098, 0x2898B0, 0x6858C8, 0x9840B0};
    private static final int[] SNOWY = {0x030810, 0x08181F, 0x183844, 0x5C94A4, 0xA8DCD8};
    private static final int[] SNOW = {0x0C1834, 0x1C385C, 0x38708C, 0x7CC0BC};

    @Override
    public void paint(Easel easel) {
        Brush sky = easel.still(0, SHORE);
        sky.wash((ink, x, y) -> ink.ramp(SKY, y / SHORE).glow(0x18A070, 0.25 * bell((x - 10) / 6, (y - 3) / 2)));
        Heavens.stars(sky, 5000, (x, y) -> smooth(6.5, 2, y));
        curtain(easel.band(0, 5.4, 0.45, new Motion(Motion.Kind.SWING, 11, 0.25, 0, -2, 0.55)), 4.7, -0.1, 8, 0.6);
        curtain(easel.band(0, 5.2, 0.45, new Motion(Motion.Kind.SWING, 8, -0.2, 0, 2.5, 0.7)), 2.1, 0.11, 3, 1);
        Brush land = easel.still(3.2, 9);
        new Terrain(land, new View(SHORE - 0.1, 0.12, 12, 40, 1, 0.6, 0.1), Aurora::height)
                .paint(spot -> land.ink
                        .ramp(SNOW, 0.2 + spot.light * 0.75)
                        .mix(
                                0x08101F,
                                0.8
                                        * smooth(
                                                1.1,
                                                1.5,
                                                spot.steepness + 0.6 * fractal(spot.east * 4, spot.height * 7, 3)))
                        .mix(0x18505C, smooth(8, 55, spot.depth)));
        Water.mirror(easel, land, SHORE, 0x041424, 0x1C6060);
        shore(land);
        Heavens.twinklers(easel, sky, 8, 2.5);
    }

    /** Thousands of upright rays stand on a ribbon that folds back on itself. Where it folds they pile up and shine. */
    private static void curtain(Brush brush, double level, double tilt, double seed, double strength) {
        for (double along = -2; along < 18; along += 0.014) {
            double fold = along * 1.25 + 2 * noise(along * 0.3, seed);
            double x = along + 1.05 * Math.sin(fold);
            double hem = level
                    + along * tilt
                    + 0.42 * Math.cos(fold)
                    + 0.8 * noise(along * 0.22, seed + 5)
                    + 0.05 * noise(along * 4, seed);
            double rays = fractal(along * 3.5, seed, 4);
            double tall = 2.7 + rays * 1.1 + noise(along * 0.5, seed + 9);
            double bright = strength * 0.2 * (0.8 + rays * 0.7 + 0.6 * noise(along * 0.4, seed + 2));
            double lean = (9 - x) * 0.035;
            for (double y = hem - tall; y < hem + 0.3; y += 0.3) {
                double middle = x + (hem - y) * lean;
                brush.wash(middle - 0.13, y, middle + 0.13, y + 0.3, (ink, atX, atY) -> {
                    double up = (hem - atY) / tall;
                    double across = smooth(0.075, 0, Math.abs(atX - x - (hem - atY) * lean));
                    if (across > 0) {
                        ink.ramp(CURTAIN, up * 1.2)
                                .fade(bright
                                        * across
                                        * smooth(-0.05, 0.03, up)
                                        * smooth(1, 0.4, up)
                                        * (0.22 + bell(up * 4, 0)));
                    }
                });
            }
        }
    }

    private static double height(double east, double depth) {
        double mass = 4.2 * cone(east + 8, depth - 19, 7)
                + 3.6 * cone(east - 11, depth - 22, 8)
                + 3 * cone(east + 1, depth - 33, 10)
                + 0.3;
        return mass * (0.25 + ridges(east * 0.33 + 8, depth * 0.33, 7)) * smooth(12, 14, depth);
    }

    private static double bank(double x) {
        return 8.75 - 1.5 * smooth(8.5, 14, x) - 0.8 * smooth(5, 0, x) + 0.12 * fractal(x * 0.8, 3, 3);
    }

    private static void shore(Brush brush) {
        brush.wash(0, 7, 16, 9, (ink, x, y) -> {
            double drift = fractal(x * 0.7, y * 2.6, 4) - fractal(x * 0.7, y * 2.6 - 0.15, 4);
            ink.ramp(SNOW, 0.62 - (y - bank(x)) * 0.22 + drift * 0.9 + 0.05 * noise(x * 50, y * 70))
                    .glow(0xFFA040, 0.75 * bell((x - 12.5) / 0.9, (y - 7.85) / 0.25))
                    .fade((y - bank(x)) / brush.pixel());
        });
        Trees trees = new Trees(brush, 0.3, -0.9);
        for (int i = 0; i < 16; i++) {
            double x = i % 3 == 0 ? brush.random(0, 2.6) : brush.random(13.3, 16);
            trees.in(0x103848, 0.3 - i * 0.02, 1.15)
                    .spruce(x, bank(x) + 0.15 + i * 0.045, brush.random(0.6, 1) * (Math.abs(x - 8) - 3.9), SNOWY);
        }
        Buildings.house(brush, 12.4, 7.7, 1.05, 0x582428, 0x84B8C4);
        brush.halo(12.4, 7.52, 0.9, 0.5, 0xFFA848, 0.4);
    }
}
