package tromi.bot.coach;

import java.util.ArrayList;
import java.util.List;
import tromi.bot.moves.Gesture;
import tromi.bot.moves.Route;
import tromi.engine.Buttons;
import tromi.engine.Controls;

/** Puts a route as the presses that a person would be told. */
final class Fingering {
    private final List<Press> presses = new ArrayList<>();
    /** The direction that is still down. */
    private int leaning;

    private Fingering() {}

    static List<Press> of(int stance, Route route, Controls controls) {
        Fingering fingering = new Fingering();
        for (int early : new int[] {stance & Buttons.SHIFT, stance & Buttons.TURNS}) {
            if (early != Buttons.NONE) {
                fingering.add(early, Press.Manner.EARLY);
            }
        }
        if (route.holds()) {
            fingering.add(Buttons.HOLD, Press.Manner.TAP);
        }
        route.gestures().forEach(gesture -> fingering.add(gesture, controls));
        return fingering.presses;
    }

    private void add(Gesture gesture, Controls controls) {
        int buttons = gesture.buttons();
        if (Buttons.any(buttons, Buttons.TURNS)) {
            add(buttons, Press.Manner.TAP);
            return;
        }
        if (leaning != Buttons.NONE && Buttons.any(last().button(), Buttons.TURNS)) {
            // The turn may have freed the piece to go further.
            add(leaning, Press.Manner.KEEP);
        }
        leaning = gesture.kind() == Gesture.Kind.SLIDE ? buttons : Buttons.NONE;
        switch (gesture.kind()) {
            case TAP, FRAME -> add(buttons, Press.Manner.TAP);
            case SLIDE -> add(buttons, Press.Manner.KEEP);
            case LAND ->
                add(buttons == Buttons.DOWN && controls.softDropLocks() ? Buttons.NONE : buttons, Press.Manner.KEEP);
            case LOCK -> {
                boolean hard = buttons == Buttons.HARD_DROP;
                add(hard ? Buttons.HARD_DROP : Buttons.DOWN, hard ? Press.Manner.TAP : Press.Manner.KEEP);
            }
        }
    }

    private void add(int button, Press.Manner manner) {
        boolean repeats = !presses.isEmpty()
                && manner == Press.Manner.TAP
                && last().manner() == manner
                && last().button() == button;
        int times = repeats ? presses.remove(presses.size() - 1).times() + 1 : 1;
        presses.add(new Press(button, manner, times));
    }

    private Press last() {
        return presses.get(presses.size() - 1);
    }
}
