package tromi.bot.moves;

import java.util.ArrayList;
import java.util.List;
import tromi.engine.Game;

/** Plays the fewest presses for a place, where the {@link MoveFinder} would take the quickest. */
public final class FinesseInputs {
    private FinesseInputs() {}

    /** The buttons of each frame, for the piece in play and to where this path ends. Its own, if finesse has no way. */
    public static List<Integer> to(InputPath path, Game game) {
        List<FinessePress> presses = Finesse.fewestPresses(game.rules(), game.field(), path.piece());
        if (presses == null) {
            return path.buttons();
        }
        List<Integer> played = new ArrayList<>();
        InputPlayer player = path.start().player(played);
        for (FinessePress press : presses) {
            player.perform(
                    new InputAction(press.isHeld() ? InputAction.Kind.SLIDE : InputAction.Kind.TAP, press.button()));
            // A direction that stayed down would slide the piece on after a rotation.
            player.letGo();
        }
        player.perform(new InputAction(
                InputAction.Kind.LOCK, InputAction.lockingDrop(game.rules().controls())));
        return played;
    }
}
