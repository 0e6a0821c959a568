package tromi.engine;

/**
 * What earlier clears add to the next.
 *
 * @param combo the clears in a row so far
 * @param backToBack whether the last clear was a quad or a T-spin
 */
public record Chain(int combo, boolean backToBack) {
    public static final Chain NONE = new Chain(0, false);

    public static boolean isDifficult(int lines, Spin spin) {
        return lines >= Lock.QUAD || (lines > 0 && spin != Spin.NONE);
    }

    public Chain after(int lines, Spin spin) {
        if (lines > 0) {
            return new Chain(combo + 1, isDifficult(lines, spin));
        }
        return combo == 0 ? this : new Chain(0, backToBack);
    }
}
