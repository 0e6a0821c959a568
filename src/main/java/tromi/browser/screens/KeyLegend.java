package tromi.browser.screens;

import java.util.List;
import org.teavm.jso.dom.html.HTMLElement;
import tromi.browser.dom.Dom;
import tromi.browser.input.Inputs;
import tromi.player.settings.Action;
import tromi.player.settings.Bindings;
import tromi.player.settings.Device;

/** The reminder of the controls on the title and in the help, as they are bound on the device in use. */
final class KeyLegend {
    private static final int MOST_SHOWN = 2;

    private final Bindings bindings;
    private final Inputs inputs;

    private KeyLegend(Bindings bindings, Inputs inputs) {
        this.bindings = bindings;
        this.inputs = inputs;
    }

    static void show(Bindings bindings, Inputs inputs) {
        Dom.all(Dom.root(), ".keys").forEach(new KeyLegend(bindings, inputs)::fill);
    }

    private void fill(HTMLElement legend) {
        addEntry(legend.clear(), "Move", List.of(Action.LEFT, Action.RIGHT));
        for (Action action : List.of(Action.DOWN, Action.TURN_LEFT, Action.TURN_RIGHT, Action.PAUSE)) {
            addEntry(legend, action.label(), List.of(action));
        }
    }

    private void addEntry(HTMLElement legend, String label, List<Action> actions) {
        HTMLElement entry = Dom.add(legend, "div", "");
        Dom.add(entry, "dt", label);
        HTMLElement keys = Dom.add(entry, "dd", "");
        for (Action action : actions) {
            if (inputs.device() == Device.TOUCH) {
                Dom.add(keys, "kbd", "").setAttribute("data-icon", action.id());
                continue;
            }
            List<String> controls = bindings.controlsFor(action, inputs.device());
            for (String control : controls.subList(0, Math.min(controls.size(), MOST_SHOWN / actions.size()))) {
                Dom.add(keys, "kbd", inputs.names().of(control));
            }
        }
    }
}
