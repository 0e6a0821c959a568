package tromi.art.landscape;

import static tromi.art.landscape.paint.Curves.bell;
import static tromi.art.landscape.paint.Curves.length;
import static tromi.art.landscape.paint.Curves.smooth;
import static tromi.art.landscape.paint.Noise.fractal;
import static tromi.art.landscape.paint.Noise.noise;
import static tromi.art.landscape.paint.Noise.ridges;

import tromi.art.landscape.paint.Brush;
import tromi.art.landscape.paint.Clouds;
import tromi.art.landscape.paint.Easel;
import tromi.art.landscape.paint.Heavens;
import tromi.art.landscape.paint.Ink;
import tromi.art.landscape.paint.Motion;
import tromi.art.landscape.paint.Terrain;
import tromi.art.landscape.paint.Terrain.View;

/** The Milky Way over a desert of buttes, and one lit tent. */
final class Stars implements Scene {
    private static final int[] SKY = {0x04061A, 0x080E2C, 0x141C44, 0x2C2C58, 0x684860};
    private static final int[] GALAXY = {0x000000, 0x1C2458, 0x585090, 0xB890A8, 0xF8D4B8, 0xFFF4E0};
    private static final int[] ROCK = {0x05060F, 0x10122A, 0x2C2848, 0x5C4C6C};

    private final Ink starlight = new Ink();

    @Override
    public void paint(Easel easel) {
        Brush sky = easel.still(0, 9);
        sky.wash(0, 0, 16, 7.6, this::sky);
        Heavens.stars(sky, 60000, (x, y) -> (0.1 + galaxy(x, y) * 1.3) * smooth(7.6, 5, y));
        new Terrain(sky, new View(7.1, 0.8, 3, 60, 1, 0.5, -0.1), Stars::height)
                .paint(spot -> sky.ink
                        .ramp(
                                ROCK,
                                0.16
                                        + spot.light * 0.55
                                        + 0.14 * fractal(spot.east * 3, spot.height * 9 + spot.depth * 3, 4))
                        .mix(0x383058, smooth(6, 65, spot.depth)));
        camp(sky);
        Heavens.twinklers(easel, sky, 22, 4.2);
        Clouds.mist(easel, 6.8, 7.7, 0x584C80, 0.25, 60);
        easel.layer(10.2, 7.3, 13.6, 9, 0.4, Motion.shimmer(2.3, 0, 0.55)).halo(11.9, 8.2, 1.7, 0.8, 0xFF9038, 0.4);
    }

    /** How far a point is above the galaxy's arch. */
    private static double offArch(double x, double y) {
        return (0.5 + (x - 1) * (x - 1) * 0.031 - y) / length(1, (x - 1) * 0.062);
    }

    private static double galaxy(double x, double y) {
        double off = offArch(x, y);
        double core = bell((x - 12.2) / 2.6, off / 1.2);
        double band = 0.34 * bell(0, off / 0.85) + 0.14 * bell(0, off / 2.2) + core * 0.5;
        if (band < 0.03) {
            return band;
        }
        double warp = fractal(x * 0.9, y * 0.9, 3);
        double dust = smooth(
                -0.2,
                0.65,
                fractal(x * 1.1 + warp * 0.6, off * 2 + warp * 0.6, 6)
                        + 0.75 * bell(0, (off + warp * 0.45) / 0.26)
                        - 0.25);
        return band * (1 + 0.45 * fractal(x * 1.8, y * 1.8 + 9, 5)) * (1 - dust * 0.82 * bell(0, off / 1.3));
    }

    private void sky(Ink ink, double x, double y) {
        ink.ramp(SKY, y / 7.6 * y / 7.6)
                .glow(
                        starlight
                                .ramp(GALAXY, galaxy(x, y) * (1 + 0.14 * noise(x * 60, y * 60)))
                                .colour(),
                        smooth(7.8, 5, y))
                .glow(
                        0xC03868,
                        0.3 * bell((x - 10.6) * 3, (y - 2.9) * 3) + 0.25 * bell((x - 13.5) * 2.5, (y - 4.2) * 2.5))
                .glow(0x105048, 0.4 * bell((x - 3) / 5, y - 6));
    }

    private static double height(double east, double depth) {
        double inside = Math.max(
                Math.max(1.5 - length(east + 7.6, depth - 16), 0.42 - length(east + 4.9, depth - 16)),
                Math.max(1.7 - length(east - 14.5, depth - 24), 2.4 - length((east + 2) * 0.6, depth - 48)));
        double edge = inside + 0.7 * (ridges(east * 1.1, depth * 1.1, 5) - 0.6);
        double scree = smooth(-3.2, 1.2, edge);
        return 0.12
                + 0.16 * fractal(east * 0.6, depth * 0.6, 6)
                + scree * scree * 2.3 * smooth(2, 0.3, edge)
                + smooth(0, 0.25, edge) * 1.9
                + smooth(0.3, 2, edge) * 2.3;
    }

    private static void camp(Brush brush) {
        for (int tuft = 0; tuft < 160; tuft++) {
            double near = tuft * tuft / 25600.0;
            double x = brush.random(0, 16);
            double y = 7.8 + near * 1.3;
            for (int blade = 0; blade < 26; blade++) {
                brush.ink.ramp(ROCK, brush.random(0, 0.6)).mix(0xC07030, bell((x - 11.9) / 0.9, (y - 8.3) / 0.4) * 0.7);
                brush.blade(
                        x + brush.scatter(0.06),
                        y,
                        brush.scatter(0.12 + near * 0.3),
                        -brush.random(0.03, 0.1 + near * 0.3),
                        0.006);
            }
        }
        brush.halo(11.8, 8.33, 1.5, 0.28, 0xF08838, 0.8);
        brush.ink.set(0xE87428);
        brush.slab(7.78, 8.3, 11.75, 12.25, 12, 12.6);
        brush.ink.set(0xFFB450);
        brush.slab(7.78, 8.3, 11.75, 11.75, 11.4, 12.1);
        brush.ink.set(0xFFF0B8);
        brush.slab(7.9, 8.3, 11.75, 11.75, 11.63, 11.87);
    }
}
