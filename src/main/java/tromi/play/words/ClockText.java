package tromi.play.words;

import tromi.rules.GameClock;
import tromi.text.Text;

/** A {@link GameClock} time with a part of a second, after the language's decimal mark. */
public final class ClockText {
    private ClockText() {}

    /** 12:05.83 */
    public static String exact(int frames) {
        return GameClock.exact(frames).replace('.', Text.decimalMark());
    }

    /** 12:05.8 */
    public static String quick(int frames) {
        return GameClock.quick(frames).replace('.', Text.decimalMark());
    }
}
