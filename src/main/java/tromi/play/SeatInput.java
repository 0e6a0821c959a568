package tromi.play;

import org.jspecify.annotations.Nullable;
import tromi.engine.Buttons;
import tromi.engine.Game;
import tromi.engine.Handling;
import tromi.engine.HardDrop;

/** One person's presses and releases, as the buttons of each frame. */
final class SeatInput {
    private static final int ACT_ONCE = Buttons.HOLD | Buttons.ANY_ROTATION | Buttons.HARD_DROP;

    private final InputTimeline timeline = new InputTimeline();
    private @Nullable DoubleTap doubleTap;
    private @Nullable TappedShift tappedShift;
    private int carried;

    InputTimeline timeline() {
        return timeline;
    }

    /** Whether two taps of down make a hard drop, in a game that has one. */
    void setDoubleTap(boolean on, Game game) {
        doubleTap = on && game.rules().controls().hardDrop() != HardDrop.NONE ? new DoubleTap() : null;
    }

    /** For a game that may have been begun with another's. */
    void setHandling(Handling own, Game game) {
        tappedShift = TappedShift.isNeeded(game, own) ? new TappedShift(own) : null;
    }

    /** The buttons that the next frame gets, whatever is held in it. */
    int carried() {
        return carried;
    }

    /** What the game's next frame gets of the buttons that are held in it. */
    int forFrame(int buttons, Game game) {
        // The first frame only spawns. Without IRS it would swallow what was pressed for the first piece.
        int held = (buttons | carried)
                & ~(game.frames() == 0 && !game.rules().controls().irs() ? ACT_ONCE : 0);
        carried = buttons & ~held;
        held = tappedShift == null ? held : tappedShift.filter(held);
        return doubleTap == null ? held : doubleTap.filter(held, game);
    }
}
