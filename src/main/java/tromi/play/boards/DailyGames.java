package tromi.play.boards;

import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tromi.leaderboard.Daily;
import tromi.play.words.ModeText;
import tromi.player.GameRecord;
import tromi.player.Player;
import tromi.replay.Setup;
import tromi.text.Text;

/** A player's own tries at one day's challenge. */
public final class DailyGames {
    private static final int MILLIS_PER_MINUTE = 60_000;
    private static final int MINUTES_PER_HOUR = 60;

    private DailyGames() {}

    /** Best first. With no player there are none. */
    public static List<GameRecord> of(@Nullable Player player, int day) {
        int seed = Daily.seedOf(day);
        return (player == null ? List.<GameRecord>of() : player.games())
                .stream()
                        .filter(game -> game.seed() == seed && game.details().daily())
                        .sorted(Comparator.comparingInt(GameRecord::score).reversed())
                        .toList();
    }

    /** Whether it was a try at the challenge of the day that it ended on, or of the day before. */
    public static boolean isTry(GameRecord game) {
        int day = Daily.dayOf(game.time());
        return game.details().daily() && (game.seed() == Daily.seedOf(day) || game.seed() == Daily.seedOf(day - 1));
    }

    /** Whether this is a try at today's challenge. */
    public static boolean isTodays(Setup setup, long now) {
        return setup.isDaily() && setup.startState().seed() == Daily.seedOf(Daily.dayOf(now));
    }

    /** The date of the challenge that this is a try at. */
    public static String dateOf(Setup setup, long now) {
        return BoardText.day(Math.max(0, Daily.dayWithSeed(setup.startState().seed(), Daily.dayOf(now))));
    }

    /** For the pause of a try. */
    public static String about(Setup setup, long now) {
        return isTodays(setup, now) ? ModeText.daily() : Text.of("challenge.over", "date", dateOf(setup, now));
    }

    /** For the results of a try. */
    public static String outcome(Player player, Setup setup, long now) {
        if (!isTodays(setup, now)) {
            return Text.of("challenge.past", "date", dateOf(setup, now));
        }
        return outcome(Daily.dayOf(now), of(player, Daily.dayOf(now)), now);
    }

    /** The same from the tries at that day's challenge, best first. */
    public static String outcome(int day, List<GameRecord> tries, long now) {
        if (day < Daily.dayOf(now)) {
            return Text.of("challenge.past", "date", BoardText.day(day));
        }
        return tries.isEmpty()
                ? ModeText.daily()
                : Text.of("challenge.best", "score", tries.get(0).score());
    }

    /** Until the next challenge, rounded up: 4 h 12 min. */
    public static String timeLeft(long now) {
        int minutes = (int) (Daily.startOf(Daily.dayOf(now) + 1) - now - 1) / MILLIS_PER_MINUTE + 1;
        return Text.of(
                "challenge.timeLeft", "hours", minutes / MINUTES_PER_HOUR, "minutes", minutes % MINUTES_PER_HOUR);
    }
}
