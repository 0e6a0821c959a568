package tromi.play.community;

import tromi.leaderboard.api.BoardId;
import tromi.leaderboard.api.BoardSlice;
import tromi.play.boards.BoardText;
import tromi.play.words.ModeText;
import tromi.rules.Modes;
import tromi.text.Formats;
import tromi.text.Text;

/** What the page says of a server's boards. */
public final class LiveText {
    private static final int MILLIS_PER_MINUTE = 60_000;
    private static final int MINUTES_PER_HOUR = 60;
    private static final int MINUTES_PER_DAY = 24 * MINUTES_PER_HOUR;

    private LiveText() {}

    /** Anyone can call a mode anything, so a custom one is marked. */
    public static String mode(String id, String name) {
        return Modes.withId(id) == null
                ? Text.of("board.custom", "mode", ModeText.name(id, name))
                : ModeText.name(id, name);
    }

    /** What sets a board apart from the others of its mode. */
    public static String tab(BoardId board) {
        return switch (board.category()) {
            case RANKED -> Text.of(board.period() == BoardId.ALL_TIME ? "live.allTime" : "live.thisWeek");
            case DAILY -> board.period() == BoardId.NOW ? Text.of("live.today") : ModeText.daily();
            case CONTEST -> Text.of("contest.heading");
            case OFFLINE -> Text.of("live.offline");
            case CHOSEN_SEED -> Text.of("board.category.chosenSeed");
            case ASSISTED -> Text.of("board.category.assisted");
            case BOT -> Text.of("board.category.bot");
        };
    }

    /** Which games are on a board, whose period is a number. */
    public static String about(BoardId board) {
        return switch (board.category()) {
            case RANKED, CONTEST ->
                board.period() == BoardId.ALL_TIME
                        ? Text.of("live.aboutAllTime")
                        : Text.of(
                                "live.aboutWeek",
                                "date",
                                Text.date(BoardId.startOfWeek(board.period()), Formats.DateStyle.UTC_DAY));
            case DAILY -> Text.of("live.aboutDaily", "date", BoardText.day(board.period()));
            case OFFLINE -> Text.of("live.aboutOffline");
            case CHOSEN_SEED -> Text.of("live.aboutChosenSeed");
            case ASSISTED -> Text.of("live.aboutAssisted");
            case BOT -> Text.of("live.aboutBot");
        };
    }

    /** How many are on a board, and where this name is. */
    public static String standing(BoardSlice slice, String name) {
        return slice.around().stream()
                .filter(row -> row.name().equals(name))
                .findFirst()
                .map(own -> Text.of("live.ownPlace", "place", own.place(), "count", slice.total()))
                .orElseGet(() -> Text.of("live.players", "count", slice.total()));
    }

    /** After a day, the date. */
    public static String ago(long time, long now) {
        long minutes = Math.max(0, now - time) / MILLIS_PER_MINUTE;
        if (minutes >= MINUTES_PER_DAY) {
            return Text.date(time, Formats.DateStyle.LOCAL_DAY);
        }
        return minutes < MINUTES_PER_HOUR
                ? Text.of("live.minutesAgo", "count", (int) minutes)
                : Text.of("live.hoursAgo", "count", (int) minutes / MINUTES_PER_HOUR);
    }
}
