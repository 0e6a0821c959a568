package tromi.replay;

import tromi.engine.Game;
import tromi.engine.GameState;
import tromi.rules.json.FormatException;
import tromi.text.Message;

/** Where a game stands. */
public record Result(GameState state, int score, int lines, int placed, int frames) {
    public static Result of(Game game) {
        return new Result(game.state(), game.score(), game.lines(), game.placed(), game.frames());
    }

    /** Throws {@link FormatException} at the first difference. */
    public void checkAgainst(Result claim) {
        check("frames", claim.frames, frames);
        check("state", claim.state.id(), state.id());
        check("score", claim.score, score);
        check("lines", claim.lines, lines);
        check("placed", claim.placed, placed);
    }

    private static void check(String key, Object claimed, Object played) {
        if (!claimed.equals(played)) {
            throw new FormatException(
                    Message.of("error.replayFile.mismatch", "key", key, "claimed", claimed, "played", played));
        }
    }
}
