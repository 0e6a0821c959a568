package tromi.leaderboard.api;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tromi.leaderboard.Daily;
import tromi.rules.json.Ascii;
import tromi.rules.json.FormatException;
import tromi.text.Message;

/**
 * Names one of a server's boards, as {@code ranked.tromi}, {@code daily.tromi.20817} or {@code ranked.modern.now}.
 *
 * @param subject a mode's id, or a contest's
 * @param period the week of a ranked board or the day of a daily one, by UTC; or {@link #ALL_TIME} or {@link #NOW}
 */
public record BoardId(GameCategory category, String subject, int period) {
    public static final int ALL_TIME = 0;
    /** Whichever week or day it is by the server's clock. */
    public static final int NOW = -1;

    private static final Pattern FORM = Pattern.compile("([a-z-]{1,12})\\.([a-z0-9-]{1,40})(?:\\.(now|[0-9]{1,7}))?");
    private static final int DAYS_A_WEEK = 7;
    /** The first day of 1970 was a Thursday, and weeks begin on Monday. */
    private static final int DAYS_INTO_FIRST_WEEK = 3;

    public static BoardId of(GameCategory category, String subject) {
        return new BoardId(category, subject, ALL_TIME);
    }

    public static BoardId parse(String text) {
        Matcher parts = FORM.matcher(Ascii.normalize(text));
        for (GameCategory category : parts.matches() ? GameCategory.values() : new GameCategory[0]) {
            if (Ascii.idOf(category).equals(parts.group(1))) {
                String period = parts.group(3);
                return new BoardId(
                        category,
                        parts.group(2),
                        period == null ? ALL_TIME : period.equals("now") ? NOW : Integer.parseInt(period));
            }
        }
        throw new FormatException(Message.of("error.api.board", "found", FormatException.quote(text)));
    }

    public static int weekOf(long time) {
        return (Daily.dayOf(time) + DAYS_INTO_FIRST_WEEK) / DAYS_A_WEEK;
    }

    /** When that week begins. */
    public static long startOfWeek(int week) {
        return Daily.startOf(week * DAYS_A_WEEK - DAYS_INTO_FIRST_WEEK);
    }

    public BoardId in(int other) {
        return new BoardId(category, subject, other);
    }

    /** With {@link #NOW} replaced by the period that it stands for. */
    public BoardId at(long now) {
        return period != NOW ? this : in(category == GameCategory.DAILY ? Daily.dayOf(now) : weekOf(now));
    }

    @Override
    public String toString() {
        return Ascii.idOf(category) + "." + subject + (period == ALL_TIME ? "" : period == NOW ? ".now" : "." + period);
    }
}
