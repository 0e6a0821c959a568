package tromi.bot.moves;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import tromi.engine.Buttons;
import tromi.engine.Controls;
import tromi.engine.HardDrop;

/** One thing that a player does to a piece. Turns are named by their first button. */
public record Gesture(Kind kind, int buttons) {
    /** How long the buttons stay down. */
    public enum Kind {
        /** Exactly these buttons for one frame. */
        FRAME,
        TAP,
        /** A direction, until the piece stops. It stays down afterwards, through any turns. */
        SLIDE,
        /** A drop, if any, until the piece rests without locking. */
        LAND,
        /** A drop until the piece locks. */
        LOCK
    }

    private static final Gesture SLIDE_LEFT = new Gesture(Kind.SLIDE, Buttons.LEFT);
    private static final Gesture SLIDE_RIGHT = new Gesture(Kind.SLIDE, Buttons.RIGHT);

    static Gesture slide(int direction) {
        return direction == Buttons.LEFT ? SLIDE_LEFT : SLIDE_RIGHT;
    }

    /** All that these hands can do in a mode, simplest first. */
    static List<Gesture> repertoire(Controls controls, Hands hands) {
        int sonic = controls.hardDrop() == HardDrop.NON_LOCKING ? Buttons.HARD_DROP : Buttons.NONE;
        int locking = controls.hardDrop() == HardDrop.LOCKING ? Buttons.HARD_DROP : Buttons.DOWN | sonic;
        List<Gesture> gestures = new ArrayList<>();
        gestures.add(new Gesture(Kind.LOCK, locking));
        if (hands.arePerfect()) {
            addFrames(gestures, controls, locking);
        } else {
            gestures.add(SLIDE_LEFT);
            gestures.add(SLIDE_RIGHT);
            gestures.add(new Gesture(Kind.TAP, Buttons.LEFT));
            gestures.add(new Gesture(Kind.TAP, Buttons.RIGHT));
            for (int turn : turns(controls)) {
                if (turn != Buttons.NONE) {
                    gestures.add(new Gesture(Kind.TAP, turn));
                }
            }
        }
        gestures.add(new Gesture(Kind.LAND, sonic == Buttons.NONE ? Buttons.DOWN : sonic));
        return gestures;
    }

    /** No turn, then each that the mode has. */
    public static int[] turns(Controls controls) {
        int[] all = {Buttons.NONE, Buttons.COUNTER_CLOCKWISE_1, Buttons.CLOCKWISE_1, Buttons.HALF_TURN};
        return controls.halfTurns() ? all : Arrays.copyOf(all, all.length - 1);
    }

    private static void addFrames(List<Gesture> gestures, Controls controls, int locking) {
        for (int drop : new int[] {Buttons.NONE, locking}) {
            for (int turn : turns(controls)) {
                for (int shift : new int[] {Buttons.NONE, Buttons.LEFT, Buttons.RIGHT}) {
                    gestures.add(new Gesture(Kind.FRAME, drop | turn | shift));
                }
            }
        }
    }
}
