package tromi.play.community;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import org.jspecify.annotations.Nullable;
import tromi.leaderboard.api.GameCategory;
import tromi.leaderboard.api.Ticket;
import tromi.replay.Recording;
import tromi.replay.SeedSource;
import tromi.replay.Setup;
import tromi.rules.Mode;
import tromi.rules.ModeFile;

/**
 * What a ticket is asked for: ranked games of a mode, or the daily challenge.
 *
 * @param key the same for orders that one ticket would fill
 */
public record TicketOrder(String key, JsonObject request) {
    public static final TicketOrder DAILY =
            new TicketOrder("daily", Json.object().add("daily", true));

    public static TicketOrder of(Mode mode) {
        return new TicketOrder(mode.id(), Json.object().add("mode", ModeFile.writeIdOrShort(mode)));
    }

    /** Null for a game that a server does not deal, such as practice or a race. */
    public static @Nullable TicketOrder of(Setup setup) {
        return setup.isRanked() ? of(setup.mode()) : setup.isDaily() ? DAILY : null;
    }

    /** A new game like this one, as a ticket deals it. On a seed that others have too, it can be no record here. */
    public static Recording dealt(Recording like, Ticket ticket) {
        Setup setup = like.setup();
        SeedSource source = ticket.board().category() == GameCategory.RANKED ? SeedSource.RANDOM : SeedSource.CHOSEN;
        return new Recording(
                like.id(),
                Setup.fresh(
                        setup.mode(), ticket.seed(), source, setup.startState().handling()));
    }

    boolean isDaily() {
        return key.equals(DAILY.key);
    }
}
