package tromi.browser.input;

import java.util.ArrayList;
import java.util.List;
import org.teavm.jso.dom.html.HTMLElement;
import tromi.browser.dom.Dom;
import tromi.engine.Buttons;
import tromi.engine.Controls;
import tromi.play.words.Labels;
import tromi.player.settings.Action;
import tromi.player.settings.Bindings;
import tromi.player.settings.Device;
import tromi.player.settings.Settings;
import tromi.rules.Mode;
import tromi.rules.config.RulesFactory;
import tromi.text.Text;

/** A reminder of the controls, as they are bound on the device in use. */
public final class KeyLegend {
    private static final int MOST_SHOWN = 2;

    private record Legend(HTMLElement element, Runnable refill) {}

    private final List<Legend> legends = new ArrayList<>();
    private final Settings settings;
    private final Inputs inputs;

    public KeyLegend(Settings settings, Inputs inputs) {
        this.settings = settings;
        this.inputs = inputs;
        follow(() -> legends.forEach(legend -> legend.refill().run()));
    }

    /** Keeps a legend that never changes its mode up to date. */
    public void follow(HTMLElement legend, Mode mode, Action last) {
        fill(legend, RulesFactory.controls(mode.config()), last);
    }

    /** Keeps the name of an action's first control in a button that does the same. */
    public void follow(HTMLElement button, Action action) {
        HTMLElement key = Dom.add(button, "kbd", "");
        key.setAttribute("aria-hidden", "true");
        follow(() -> {
            List<String> controls = settings.bindings().controlsToName(action, inputs.device());
            key.setTextContent(controls.isEmpty() ? "" : inputs.names().of(controls.get(0)));
        });
    }

    private void follow(Runnable refill) {
        settings.follow(refill);
        inputs.onChange(refill);
    }

    /** With the actions of a mode, and one more. It stays up to date until it is filled again. */
    public void fill(HTMLElement legend, Controls mode, Action last) {
        Runnable refill = () -> write(legend, mode, last);
        legends.removeIf(other -> other.element() == legend);
        legends.add(new Legend(legend, refill));
        refill.run();
    }

    private void write(HTMLElement legend, Controls mode, Action last) {
        addEntry(legend.clear(), Text.of("key.move"), List.of(Action.LEFT, Action.RIGHT), mode);
        for (Action action : Action.values()) {
            if (Buttons.any(action.buttons(), mode.buttons() & ~Buttons.SHIFT) || action == last) {
                addEntry(legend, Labels.of(action), List.of(action), mode);
            }
        }
    }

    private void addEntry(HTMLElement legend, String label, List<Action> actions, Controls mode) {
        boolean touch = inputs.device() == Device.TOUCH;
        if (touch && actions.contains(Action.RESTART)) {
            return;
        }
        HTMLElement entry = Dom.add(legend, "div", "");
        Dom.add(entry, "dt", label);
        HTMLElement keys = Dom.add(entry, "dd", "");
        for (Action action : actions) {
            if (touch) {
                Dom.add(keys, "kbd", "").setAttribute("data-icon", action.id());
                continue;
            }
            List<String> controls = settings.bindings().controlsToName(action, inputs.device());
            if (inputs.device() == Device.KEYBOARD
                    && !controls.contains(Bindings.UP_ARROW)
                    && settings.bindings().actionIn(mode, Bindings.UP_ARROW) == action) {
                // After the first key, so that it hides none that the player chose.
                controls.add(Math.min(1, controls.size()), Bindings.UP_ARROW);
            }
            // The left and the right Shift are one key to a reader.
            if (controls.contains("ShiftLeft") && controls.remove("ShiftRight")) {
                controls.set(controls.indexOf("ShiftLeft"), "Shift");
            }
            for (int place = 0; place < Math.min(controls.size(), MOST_SHOWN / actions.size()); place++) {
                Dom.add(keys, "kbd", inputs.names().of(controls.get(place))).setAttribute("data-action", action.id());
            }
        }
    }
}
