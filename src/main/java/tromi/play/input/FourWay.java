package tromi.play.input;

import java.util.HashSet;
import java.util.Set;
import tromi.player.settings.Action;
import tromi.player.settings.Bindings;

/** Four-way play on an eight-way pad: a diagonal only moves, so a thumb that rolls does not lock the piece. */
public final class FourWay {
    /** A thumb lifting off a diagonal often leaves down last. After this many milliseconds alone, down is meant. */
    private static final double LINGER = 100;

    private double sidewaysSeen = Double.NEGATIVE_INFINITY;
    private boolean fromDiagonal;

    /** Keeps a stick's vertical push only if it is within about 27 degrees of straight up or down. */
    public static double[] straighten(double[] axes) {
        double[] straight = axes.clone();
        if (axes.length >= 2 && Math.abs(axes[1]) < 2 * Math.abs(axes[0])) {
            straight[1] = 0;
        }
        return straight;
    }

    /** Takes from the held controls those that are only the vertical half of a diagonal. */
    public void filter(Set<String> held, Bindings bindings, double now) {
        Set<String> vertical = new HashSet<>();
        boolean sideways = false;
        for (String control : held) {
            Action action = bindings.actionOf(control);
            sideways |= action == Action.LEFT || action == Action.RIGHT;
            if (action == Action.DOWN
                    || (control.equals(PadReader.UP) && (action == null || action == Action.HARD_DROP))) {
                vertical.add(control);
            }
        }
        sidewaysSeen = sideways ? now : sidewaysSeen;
        fromDiagonal = !vertical.isEmpty() && (sideways || (fromDiagonal && now - sidewaysSeen < LINGER));
        if (fromDiagonal) {
            vertical.forEach(held::remove);
        }
    }
}
