package tromi.play.community;

import java.util.List;
import tromi.leaderboard.api.Contest;
import tromi.leaderboard.api.ContestRules;
import tromi.leaderboard.api.LiveRow;
import tromi.play.words.Labels;
import tromi.rules.json.Ascii;
import tromi.text.Formats;
import tromi.text.Text;

/** What the page says of a contest. Every {@code now} is by the server's clock. */
public final class ContestText {
    private static final int SECONDS_PER_MINUTE = 60;
    private static final int SECONDS_PER_HOUR = 3600;
    private static final int SECONDS_PER_DAY = 24 * SECONDS_PER_HOUR;

    /** In the order that a contest goes through them. */
    public enum Phase {
        UPCOMING,
        OPEN,
        ENDED;

        public static Phase of(ContestRules rules, long now) {
            return now < rules.starts() ? UPCOMING : rules.isOpen(now) ? OPEN : ENDED;
        }
    }

    private ContestText() {}

    /** What stands before the {@link #countdown}. */
    public static String clockLabel(ContestRules rules, long now) {
        return Text.of("contest.clock", "phase", Ascii.camelCase(Phase.of(rules, now)));
    }

    /** Until the start or the end, rounded up; after the end, its date. */
    public static String countdown(ContestRules rules, long now) {
        if (now >= rules.ends()) {
            return Text.date(rules.ends(), Formats.DateStyle.LOCAL_DAY);
        }
        int seconds = (int) (((now < rules.starts() ? rules.starts() : rules.ends()) - now + 999) / 1000);
        int hours = seconds / SECONDS_PER_HOUR;
        if (seconds >= SECONDS_PER_DAY) {
            return Text.of(
                    "contest.days",
                    "days",
                    seconds / SECONDS_PER_DAY,
                    "hours",
                    seconds % SECONDS_PER_DAY / SECONDS_PER_HOUR);
        }
        int minutes = seconds % SECONDS_PER_HOUR / SECONDS_PER_MINUTE;
        return (hours > 0 ? hours + ":" + twoDigits(minutes) : "" + minutes) + ":"
                + twoDigits(seconds % SECONDS_PER_MINUTE);
    }

    /** The mode, and the host unless they have left. */
    public static String byline(Contest contest) {
        String mode = LiveText.mode(
                contest.rules().mode().id(), contest.rules().mode().name());
        return contest.host().isEmpty()
                ? mode
                : Text.of("contest.byline", "mode", Labels.isolated(mode), "name", Labels.isolated(contest.host()));
    }

    public static String tries(int tries) {
        return Text.of("contest.tries", "count", tries);
    }

    public static String pieces(boolean oneSeed) {
        return Text.of(oneSeed ? "contest.oneSeed" : "contest.ownSeeds");
    }

    public static boolean canPlay(Contest contest, long now) {
        return contest.rules().isOpen(now) && (contest.rules().tries() == 0 || triesLeft(contest) > 0);
    }

    /** What stands beside Play. */
    public static String playNote(Contest contest, long now) {
        return switch (Phase.of(contest.rules(), now)) {
            case UPCOMING -> Text.of("contest.notYet");
            case OPEN ->
                contest.rules().tries() == 0
                        ? Text.of("contest.anyTries")
                        : Text.of("contest.triesLeft", "count", triesLeft(contest));
            case ENDED -> "";
        };
    }

    /** Empty if nobody played. Equal results share the win. */
    public static String winners(List<LiveRow> top) {
        List<String> names = top.stream()
                .filter(row -> row.place() == 1)
                .map(row -> Labels.isolated(row.name()))
                .toList();
        return names.isEmpty() ? "" : Text.of("contest.wonBy", "names", Text.list(names));
    }

    private static int triesLeft(Contest contest) {
        return Math.max(0, contest.rules().tries() - contest.triesUsed());
    }

    private static String twoDigits(int number) {
        return (number < 10 ? "0" : "") + number;
    }
}
