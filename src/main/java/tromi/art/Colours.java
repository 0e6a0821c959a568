package tromi.art;

/** Colours as {@code 0xRRGGBB}. */
public final class Colours {
    public static final int WHITE = 0xFFFFFF;
    public static final int BLACK = 0x000000;

    private Colours() {}

    /** From the first colour at 0 to the second at 1. */
    public static int mix(int from, int to, double share) {
        int mixed = 0;
        for (int shift = 0; shift <= 16; shift += 8) {
            int start = (from >> shift) & 0xFF;
            mixed |= (int) (start + (((to >> shift) & 0xFF) - start) * share + 0.5) << shift;
        }
        return mixed;
    }

    public static String css(int colour) {
        return "#" + Integer.toHexString(0x1000000 | colour).substring(1);
    }
}
