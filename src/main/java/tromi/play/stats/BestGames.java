package tromi.play.stats;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tromi.play.GameSession;
import tromi.player.GameRecord;
import tromi.player.Player;
import tromi.player.ReplayStore;

/** The figures of a player's best game, for the splits and then the results. Its replay is played once for both. */
public final class BestGames {
    private final ReplayStore replays;
    private String knownId = "";
    private @Nullable GameStats known;

    public BestGames(ReplayStore replays) {
        this.replays = replays;
    }

    /** The best of the player's other games of this one's mode; null if there is none. */
    public static @Nullable GameRecord recordFor(GameSession session) {
        Player owner = session.owner();
        return owner == null
                ? null
                : owner.bestGame(session.mode(), session.recording().id());
    }

    /** Gives null if there is no such game, or its replay is gone. */
    public void load(@Nullable GameRecord best, Consumer<@Nullable GameStats> onStats) {
        if (best == null || best.id().equals(knownId)) {
            onStats.accept(best == null ? null : known);
            return;
        }
        replays.load(best.id(), replay -> {
            if (replay != null && !best.id().equals(knownId)) {
                known = GameStats.of(replay);
                knownId = best.id();
            }
            onStats.accept(replay == null ? null : known);
        });
    }
}
