package tromi.versus;

import tromi.engine.Handling;
import org.jspecify.annotations.Nullable;

/**
 * One of a match's players.
 *
 * @param bot null for a person, or for a bot that is not ours
 */
public record Seat(String name, Handling handling, Handicap handicap, @Nullable BotLevel bot) {
    public static Seat of(BotLevel level) {
        return new Seat(level.playerName(), level.style().handling(), Handicap.NONE, level);
    }
}
