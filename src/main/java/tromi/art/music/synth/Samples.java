package tromi.art.music.synth;

/** Every sample, by number: first the mallets', which are quick to make, and then the piano's. */
public final class Samples {
    /** Four times the highest partial, so that a browser's plain interpolation adds little. */
    public static final int RATE = 32_000;

    public static final int MALLETS = Mallet.values().length;
    public static final int COUNT = MALLETS + Piano.SAMPLES;

    private Samples() {}

    public static float[] make(int sample) {
        return sample < MALLETS ? Mallet.values()[sample].sample() : Piano.sample(sample - MALLETS);
    }
}
