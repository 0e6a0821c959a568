package tromi.versus;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tromi.bot.coach.PieceCells;
import tromi.bot.moves.InputPath;
import tromi.engine.Buttons;
import tromi.engine.Game;
import tromi.engine.Lock;

/**
 * How a bot will play one piece.
 *
 * @param buttons for each frame up to the lock. None if the piece will have locked before it can begin
 * @param place where they take it; null if there are none
 */
public record Plan(List<Integer> buttons, @Nullable PieceCells place) {
    public static final Plan NONE = new Plan(List.of(), null);

    public static Plan of(InputPath path) {
        return new Plan(path.buttons(), PieceCells.of(path.piece()));
    }

    /** A copy of the game that has had no buttons until it has played so many frames. Null if its piece locks first. */
    public static @Nullable Game idleUntil(Game game, int frames) {
        Game idle = game.copy();
        while (idle.frames() < frames && !idle.isOver()) {
            idle.step(Buttons.NONE);
        }
        return idle.placed() == game.placed() && idle.piece() != null ? idle : null;
    }

    /** Whether, begun now, it would still end where it was meant to. */
    boolean worksIn(Game game) {
        Game trial = game.copy();
        buttons.forEach(trial::step);
        Lock lock = trial.lastLock();
        return place != null && lock != null && trial.placed() == game.placed() + 1 && place.isAt(lock.piece());
    }
}
