package tromi.art.music.synth;

/** The last stage: bends only the highest peaks under full scale, with none of a compressor's delay. */
public final class Limiter {
    /** The curve spans this many times full scale, so its input must be divided by as much. */
    public static final double HEADROOM = 2;

    private static final double KNEE = 0.75;
    private static final double ROOM_ABOVE_KNEE = 0.24;
    private static final int POINTS_EACH_SIDE = 256;

    private Limiter() {}

    public static float[] curve() {
        float[] curve = new float[2 * POINTS_EACH_SIDE + 1];
        for (int point = 1; point <= POINTS_EACH_SIDE; point++) {
            double level = HEADROOM * point / POINTS_EACH_SIDE;
            double excess = Math.max(0, level - KNEE);
            float bent = (float) (level - excess + excess / (1 + excess / ROOM_ABOVE_KNEE));
            curve[POINTS_EACH_SIDE + point] = bent;
            curve[POINTS_EACH_SIDE - point] = -bent;
        }
        return curve;
    }
}
