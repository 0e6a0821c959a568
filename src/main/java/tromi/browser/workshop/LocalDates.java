package tromi.browser.workshop;

import org.teavm.jso.core.JSDate;
import tromi.leaderboard.Dates;

/** Times as the page shows them, in the browser's time zone. */
public final class LocalDates {
    private LocalDates() {}

    /** 25 Dec 2026 */
    public static String day(long millis) {
        JSDate date = new JSDate((double) millis);
        return Dates.words(date.getFullYear(), date.getMonth() + 1, date.getDate());
    }

    /** 25 Dec 2026, 09:05 */
    public static String minute(long millis) {
        JSDate date = new JSDate((double) millis);
        return day(millis) + ", " + Dates.twoDigits(date.getHours()) + ":" + Dates.twoDigits(date.getMinutes());
    }
}
