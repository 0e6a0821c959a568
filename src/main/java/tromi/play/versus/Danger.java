package tromi.play.versus;

import tromi.engine.Field;
import tromi.engine.Game;

/** How near a game is to topping out, with the rows that wait counted as if they had risen. */
public final class Danger {
    public static final int WORST = 4;

    /** The shares of the field's height, in per cent, at which each step of danger begins. */
    private static final int[] FROM_PERCENT = {55, 70, 80, 90};
    /** For each step. The mildest is silent. */
    private static final int[] FRAMES_PER_PULSE = {0, 0, 96, 66, 44};

    private Danger() {}

    /** From 0 to {@link #WORST}. */
    public static int of(Game game) {
        Field field = game.field();
        int percent = 100 * (field.height() - field.topRow() + game.garbageComing()) / field.height();
        int danger = 0;
        while (danger < WORST && percent >= FROM_PERCENT[danger]) {
            danger++;
        }
        return game.isOver() ? 0 : danger;
    }

    /** Whether the pulse that warns of it is due, so many frames after the last. */
    public static boolean isPulseDue(int danger, int frames) {
        return FRAMES_PER_PULSE[danger] > 0 && frames >= FRAMES_PER_PULSE[danger];
    }
}
