package tromi.play;

/** How fast a replay is watched, from a quarter of real time to sixteen times. */
public final class PlaybackSpeed {
    // In quarters of a frame for each of the clock's.
    private static final int SLOWEST = 1;
    private static final int REAL_TIME = 4;
    private static final int FASTEST = 64;

    private int speed = REAL_TIME;
    private int quartersOwed;

    public void change(boolean faster) {
        speed = faster ? Math.min(FASTEST, speed * 2) : Math.max(SLOWEST, speed / 2);
    }

    public String text() {
        return (speed >= REAL_TIME ? "" + speed / REAL_TIME : speed == SLOWEST ? "¼" : "½") + "×";
    }

    /** The replay's frames for one more of the clock's. */
    int nextFrames() {
        int quarters = quartersOwed + speed;
        quartersOwed = quarters % REAL_TIME;
        return quarters / REAL_TIME;
    }
}
