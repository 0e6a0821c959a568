package tromi.play;

import tromi.engine.Buttons;
import tromi.engine.Game;
import tromi.engine.Handling;

/**
 * Gives a person their own DAS and ARR in a seat that has the fastest bot's, where a held direction moves the piece in every
 * frame. It lets a direction through only in the frames in which it should move.
 */
final class TappedShift {
    private final Handling own;
    private int held;
    private int direction;
    /** Until the next move, in the units of {@link Handling#FRAME}. */
    private int wait;

    TappedShift(Handling own) {
        this.own = own;
    }

    static boolean isNeeded(Game game, Handling own) {
        return game.rules().controls().ownHandling()
                && game.handling().das() == Handling.FRAME
                && own.das() > Handling.FRAME;
    }

    int filter(int buttons) {
        int now = buttons & Buttons.SHIFT;
        int pressed = now & ~held;
        int wanted = now == Buttons.SHIFT ? (pressed == Buttons.NONE ? direction : pressed) : now;
        held = now;
        wait -= Handling.FRAME;
        boolean moves = wanted != direction || wait <= 0;
        if (moves) {
            wait = wanted != direction ? own.das() : Math.max(0, wait + own.arr());
        }
        direction = wanted;
        return (buttons & ~Buttons.SHIFT) | (moves ? direction : Buttons.NONE);
    }
}
