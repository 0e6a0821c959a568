package tromi.engine;

/**
 * How fast the game is at one stage. Delays are in frames.
 *
 * @param gravity thousandths of a row a frame
 * @param entryDelay from a lock to the next spawn (ARE)
 * @param clearDelay added to that after a line clear
 * @param das how long a direction is held before it repeats
 */
public record Speed(int gravity, int entryDelay, int clearDelay, int lockDelay, int das) {
    public static final int ONE_G = 1000;
    public static final int TWENTY_G = 20 * ONE_G;
    public static final int NO_LOCK_TIMER = Integer.MAX_VALUE;
}
