package tromi.replay;

import tromi.engine.Game;
import tromi.engine.GameState;

/**
 * A game that can be played again, with whose it is and what it is said to have come to.
 *
 * @param time when its last frame was played, in milliseconds since 1970
 */
public record Replay(String id, String name, long time, Setup setup, InputLog inputLog, Result claim) {
    public Replay {
        setup = inputLog.attackCount() > 0 ? setup.underAttack() : setup;
    }

    public Replay signedBy(String player) {
        return new Replay(id, player, time, setup, inputLog, claim);
    }

    /** Plays it to its end, and refuses it if that is not what it claims. */
    public Game verified() {
        Game game = setup.newGame();
        inputLog.play(game, inputLog.frames());
        check(game);
        return game;
    }

    /** The game after so many frames, still going, as the start of another with this setup. */
    public Replay cutAt(int frame, Setup from) {
        Game game = from.newGame();
        inputLog.play(game, frame);
        return new Replay(id, name, time, from, inputLog.upTo(frame), Result.of(game));
    }

    /** For a game that has had all of the input log. One that is still going although it claims a top-out was given up. */
    void check(Game game) {
        if (claim.state() == GameState.TOPPED_OUT) {
            game.giveUp();
        }
        Result.of(game).checkAgainst(claim);
    }
}
