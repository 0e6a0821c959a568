package tromi.versus;

import org.jspecify.annotations.Nullable;
import tromi.engine.Handling;

/**
 * One of a match's players.
 *
 * @param bot null for a person, or for a bot that is not ours
 */
public record Seat(
        String name,
        Handling handling,
        Handicap handicap,
        @Nullable BotLevel bot) {
    public static Seat of(BotLevel level) {
        return new Seat(level.playerName(), level.style().handling(), Handicap.NONE, level);
    }
}
