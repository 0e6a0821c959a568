package tromi.engine;

/** What happened in a frame, as bits of an {@code int}, so that reporting it allocates nothing. */
public final class Events {
    public static final int NONE = 0;
    public static final int SPAWNED = 1;
    /** The piece rotated as it spawned (IRS). */
    public static final int PRE_ROTATED = 1 << 1;

    public static final int ROTATED = 1 << 2;
    public static final int SHIFTED = 1 << 3;
    public static final int FELL = 1 << 4;
    /** The piece fell and came to rest. */
    public static final int LANDED = 1 << 5;
    /** {@link Game#lastLock} has the details. */
    public static final int LOCKED = 1 << 6;

    public static final int CLEARED = 1 << 7;
    /** The clear delay is over: the rows above a clear come down. */
    public static final int COLLAPSED = 1 << 8;

    public static final int LEVEL_CHANGED = 1 << 9;
    public static final int TOPPED_OUT = 1 << 10;
    public static final int FINISHED = 1 << 11;
    public static final int HELD = 1 << 12;
    /** A row of garbage came into {@link Game#garbageComing}, or fell due. */
    public static final int GARBAGE_WARNED = 1 << 13;

    public static final int GARBAGE_ROSE = 1 << 14;

    /** The lock earned rows of attack. */
    public static final int ATTACKED = 1 << 15;

    private Events() {}

    public static boolean any(int events, int wanted) {
        return (events & wanted) != 0;
    }
}
