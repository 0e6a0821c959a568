package tromi.art.landscape.paint;

/** Gradient noise, and the sums of it that look like land and weather. An offset serves as a seed. */
public final class Noise {
    private Noise() {}

    /** Smooth, between about -1 and 1, with features about 1 apart. */
    public static double noise(double x, double y) {
        double left = Math.floor(x);
        double top = Math.floor(y);
        double across = x - left;
        double down = y - top;
        int column = ((int) left) * 0x27D4EB2D;
        int row = ((int) top) * 0x165667B1;
        double topLeft = slope(column ^ row, across, down);
        double topRight = slope((column + 0x27D4EB2D) ^ row, across - 1, down);
        double bottomLeft = slope(column ^ (row + 0x165667B1), across, down - 1);
        double bottomRight = slope((column + 0x27D4EB2D) ^ (row + 0x165667B1), across - 1, down - 1);
        double eased = across * across * (3 - 2 * across);
        double upper = topLeft + (topRight - topLeft) * eased;
        double lower = bottomLeft + (bottomRight - bottomLeft) * eased;
        return upper + (lower - upper) * down * down * (3 - 2 * down);
    }

    /** Noise with finer noise on it. Each octave is turned, which hides the grid. */
    public static double fractal(double x, double y, int octaves) {
        double sum = 0;
        double weight = 0.7;
        for (int octave = 0; octave < octaves; octave++) {
            sum += weight * noise(x, y);
            weight *= 0.52;
            double turned = 1.7 * x + 1.1 * y + 5.3;
            y = 1.7 * y - 1.1 * x + 1.9;
            x = turned;
        }
        return sum;
    }

    /** Sharp crests over smooth valleys, from 0 to about 1. */
    public static double ridges(double x, double y, int octaves) {
        double sum = 0;
        double weight = 0.55;
        for (int octave = 0; octave < octaves; octave++) {
            double crest = 1 - Math.abs(noise(x, y));
            sum += weight * crest * crest;
            weight *= 0.3 + 0.18 * crest;
            double turned = 1.7 * x + 1.2 * y + 3.1;
            y = 1.7 * y - 1.2 * x + 7.7;
            x = turned;
        }
        return sum;
    }

    /** Round lumps with creases between them, like a cauliflower, around 0. */
    public static double billows(double x, double y, int octaves) {
        double sum = 0;
        double weight = 1;
        for (int octave = 0; octave < octaves; octave++) {
            sum += weight * (Math.abs(noise(0.8 * x + 0.6 * y, 0.8 * y - 0.6 * x)) - 0.28);
            weight *= 0.5;
            double turned = 1.8 * x + 1.1 * y + 9.2;
            y = 1.8 * y - 1.1 * x + 4.4;
            x = turned;
        }
        return sum;
    }

    private static double slope(int corner, double x, double y) {
        int hash = (corner ^ (corner >>> 15)) * 0x2C1B3C6D;
        return ((hash >> 24) * x + (hash << 8 >> 24) * y) * 0.0135;
    }
}
