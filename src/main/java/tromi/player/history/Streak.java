package tromi.player.history;

import java.util.List;
import java.util.function.LongToIntFunction;
import tromi.player.GameRecord;

/** The days in a row on which someone has played. */
public final class Streak {
    private Streak() {}

    /**
     * Up to today or, as today is not over, up to yesterday.
     *
     * @param games in the order played
     * @param dayOf numbers the player's own calendar days
     */
    public static int of(List<GameRecord> games, long now, LongToIntFunction dayOf) {
        int earliest = dayOf.applyAsInt(now) + 1;
        int days = 0;
        for (int place = games.size() - 1; place >= 0; place--) {
            int day = dayOf.applyAsInt(games.get(place).time());
            if (day < earliest - (days == 0 ? 2 : 1)) {
                break;
            }
            if (day < earliest) {
                earliest = day;
                days++;
            }
        }
        return days;
    }
}
