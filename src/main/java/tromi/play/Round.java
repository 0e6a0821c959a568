package tromi.play;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import tromi.engine.Game;
import tromi.player.Outcome;
import tromi.player.Player;
import tromi.player.Roster;
import tromi.rules.Mode;

/** A sitting that belongs to a player: when its game ends, it is judged and saved. */
public final class Round {
    private final Player player;
    private final Mode mode;
    private final Sitting sitting;
    private @Nullable Outcome outcome;

    public Round(Roster roster, Player player, Mode mode, int seed, Sitting.Listener listener) {
        this.player = player;
        this.mode = mode;
        Game game = mode.newGame(seed);
        sitting = new Sitting(game, listener, () -> outcome = roster.record(player, mode, seed, game));
    }

    public Player player() {
        return player;
    }

    public Mode mode() {
        return mode;
    }

    public Sitting sitting() {
        return sitting;
    }

    public Game game() {
        return sitting.game();
    }

    /** Only for a game that is over. */
    public Outcome outcome() {
        return Objects.requireNonNull(outcome, "The game is not over");
    }
}
