package tromi.rules;

import tromi.engine.Game;

/** A number of frames as a clock shows it, the same on the page and on a server. It rounds down. */
public final class GameClock {
    private static final int SECONDS_PER_MINUTE = 60;

    private GameClock() {}

    /** 12:05 */
    public static String plain(int frames) {
        int seconds = frames / Game.FRAMES_PER_SECOND;
        return seconds / SECONDS_PER_MINUTE + ":" + twoDigits(seconds % SECONDS_PER_MINUTE);
    }

    /** 12:05.83 */
    public static String exact(int frames) {
        return plain(frames) + "." + twoDigits(frames % Game.FRAMES_PER_SECOND * 100 / Game.FRAMES_PER_SECOND);
    }

    /** 12:05.8 */
    public static String quick(int frames) {
        return plain(frames) + "." + frames % Game.FRAMES_PER_SECOND * 10 / Game.FRAMES_PER_SECOND;
    }

    private static String twoDigits(int number) {
        return (number < 10 ? "0" : "") + number;
    }
}
