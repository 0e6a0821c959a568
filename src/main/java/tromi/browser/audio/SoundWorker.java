package tromi.browser.audio;

/** Makes samples away from the page's thread. */
public final class SoundWorker {
    public static final String NAME = "sound";

    private SoundWorker() {}

    public static void run() {}
}
