package tromi.browser.input;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.browser.TimerHandler;
import org.teavm.jso.core.JSString;
import tromi.play.input.KeyEvent;
import tromi.text.Text;

/** What to call a control. A key is bound by its position, but named by what is printed on it. */
public final class ControlNames {
    private static final List<String> PAD_BUTTONS =
            List.of("A", "B", "X", "Y", "LB", "RB", "LT", "RT", "Select", "Start", "L3", "R3");

    /** As on an American keyboard, until the browser says otherwise. */
    private static final Map<String, String> PUNCTUATION = Map.of("Comma", ",", "Period", ".", "Slash", "/");

    private final Map<String, String> printed = new HashMap<>();
    private final Runnable onChange;
    private boolean renamed;

    ControlNames(Runnable onChange) {
        this.onChange = onChange;
        askForLayout((legend, code) -> remember(code, legend), this::tellOfNewNames);
    }

    public String of(String control) {
        if (control.startsWith(MouseButtons.PREFIX)) {
            return Text.of("key.mouse", "button", control.substring(MouseButtons.PREFIX.length()));
        }
        String rest = control.replace("Control", "Ctrl");
        for (String kind : List.of("Pad", "Arrow", "Key", "Digit")) {
            rest = rest.startsWith(kind) ? rest.substring(kind.length()) : rest;
        }
        for (int button = 0; button < PAD_BUTTONS.size(); button++) {
            if (control.equals("Pad" + button)) {
                return PAD_BUTTONS.get(button);
            }
        }
        String bare = rest;
        return switch (bare) {
            case "Left" -> "←";
            case "Right" -> "→";
            case "Up" -> "↑";
            case "Down" -> "↓";
            case "Axis3-" -> "R↑";
            case "Escape" -> "Esc";
            case "Space" -> Text.of("key.space");

            // Noted, so that remember can tell when a name that was given out has changed.
            default -> printed.computeIfAbsent(control, unknown -> PUNCTUATION.getOrDefault(bare, spaced(bare)));
        };
    }

    /** Browsers that do not tell the layout still tell what each key types. */
    void learn(KeyEvent event) {
        if (event.modifiers().isEmpty() && !event.code().startsWith("Numpad")) {
            remember(event.code(), event.key());
            tellOfNewNames();
        }
    }

    /** It is news only if the key has been called something else. */
    private void remember(String code, String legend) {
        if (legend.length() == 1 && legend.charAt(0) > ' ') {
            String capital = JSString.valueOf(legend).toUpperCase().stringValue();
            String before = printed.put(code, capital);
            renamed |= before != null && !before.equals(capital);
        }
    }

    private void tellOfNewNames() {
        if (renamed) {
            renamed = false;
            onChange.run();
        }
    }

    /** "ShiftLeft" becomes "Left Shift", and "Numpad4" "Numpad 4". */
    private static String spaced(String id) {
        if (id.endsWith("Left") || id.endsWith("Right")) {
            String key = id.replace("Left", "").replace("Right", "");
            return Text.of(id.endsWith("Left") ? "key.left" : "key.right", "key", key);
        }
        StringBuilder words = new StringBuilder();
        for (int i = 0; i < id.length(); i++) {
            boolean newWord = i > 0 && id.charAt(i - 1) >= 'a' && id.charAt(i) < 'a';
            words.append(newWord ? " " : "").append(id.charAt(i));
        }
        return words.toString();
    }

    /** Only Chromium has this, and it refuses in an iframe. */
    @JSBody(
            params = {"each", "done"},
            script = "if (navigator.keyboard) navigator.keyboard.getLayoutMap()"
                    + ".then(function(keys) { keys.forEach(each); done(); }, function() {});")
    private static native void askForLayout(KeyLegend each, TimerHandler done);

    @JSFunctor
    private interface KeyLegend extends JSObject {
        void accept(String legend, String code);
    }
}
