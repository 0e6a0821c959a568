package tromi.bot.coach;

import org.jspecify.annotations.Nullable;
import tromi.bot.think.Onlooker;
import tromi.engine.Game;
import tromi.replay.Replay;
import tromi.rules.Mode;

/** Advice during a game. */
public final class Hints {
    private Hints() {}

    /** For the piece in play where this game stands; null if there is none. */
    public static @Nullable Advice forPieceIn(Replay soFar) {
        Mode mode = soFar.setup().mode();
        Game game = soFar.setup().newGame();
        Onlooker onlooker = new Onlooker(mode, Adviser.HANDS);
        while (game.frames() < soFar.tape().frames() && !game.isOver()) {
            game.step(soFar.tape().heldAfter(game.frames()));
            onlooker.follow(game);
        }
        return new Adviser(mode).adviceFor(game, onlooker);
    }
}
