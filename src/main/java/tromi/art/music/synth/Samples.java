package tromi.art.music.synth;

/** Every sample, by number: the piano's and then the mallets'. */
public final class Samples {
    /** Four times the highest partial, so that a browser's plain interpolation adds little. */
    public static final int RATE = 32_000;

    public static final int COUNT = Piano.SAMPLES + Mallet.values().length;

    private Samples() {}

    public static float[] make(int sample) {
        return sample < Piano.SAMPLES ? Piano.sample(sample) : Mallet.values()[sample - Piano.SAMPLES].sample();
    }
}
