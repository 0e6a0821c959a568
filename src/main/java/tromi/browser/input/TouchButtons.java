package tromi.browser.input;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSProperty;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.events.MouseEvent;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;
import tromi.browser.dom.Dom;
import tromi.engine.Controls;
import tromi.player.settings.Action;
import tromi.player.settings.Settings;

/** The buttons on the glass. Each finger holds the one that it is over, so a thumb can slide from one to the next. */
final class TouchButtons {
    private static final String CONTROL = "data-control";
    private static final int CLICK_MILLIS = 80;

    private final InputListener listener;
    private final Settings settings;
    private final HTMLElement area = Dom.byId("touch");
    private final Map<Integer, String> controlByFinger = new HashMap<>();
    private final Set<Integer> fingers = new HashSet<>();

    private @Nullable Controls mode;

    private TouchButtons(InputListener listener, Settings settings) {
        this.settings = settings;
        this.listener = listener;
    }

    static TouchButtons listen(InputListener listener, Settings settings, Runnable onUse) {
        TouchButtons buttons = new TouchButtons(listener, settings);
        Window.current().addEventListener("pointerup", (Pointer event) -> {
            // Not before the tap has become a click: the page would change under the finger.
            if (event.getPointerType().equals("touch")) {
                Window.setTimeout(onUse::run, CLICK_MILLIS);
            }
        });
        buttons.area.addEventListener("pointerdown", (Pointer event) -> {
            buttons.fingers.add(event.getPointerId());
            buttons.follow(event);
        });
        Window.current().addEventListener("pointermove", (Pointer event) -> buttons.follow(event));
        for (String end : List.of("pointerup", "pointercancel")) {
            Window.current().addEventListener(end, (Pointer event) -> buttons.lift(event));
        }
        // A tap is no click while another finger is down, and in play one often is.
        for (HTMLElement tool : Dom.all(Dom.byId("play"), "button")) {
            tool.addEventListener("pointerup", (Pointer event) -> {
                if (!buttons.fingers.isEmpty() && !buttons.fingers.contains(event.getPointerId())) {
                    tool.click();
                }
            });
        }
        // Safari zooms on a quick double tap, and Android opens a menu on a long one, whatever the style says.
        for (String gesture : List.of("touchstart", "contextmenu")) {
            buttons.area.addEventListener(gesture, (Event event) -> event.preventDefault());
        }
        return buttons;
    }

    /** Hides the buttons that do nothing in a mode with these controls. */
    void showFor(Controls controls) {
        boolean first = mode == null;
        mode = controls;
        if (first) {
            settings.follow(this::label);
        } else {
            label();
        }
    }

    private void label() {
        for (HTMLElement button : Dom.all(area, "[" + CONTROL + "]")) {
            Action action = settings.bindings().actionOf(button.getAttribute(CONTROL));
            button.setHidden(action != null && !action.isIn(Objects.requireNonNull(mode)));
            button.setAttribute("data-icon", action == null ? "" : action.id());
            button.setAttribute("aria-label", action == null ? "Unused" : action.label());
        }
    }

    /** Between buttons a finger keeps the one that it had: thumbs wander. */
    private void follow(Pointer event) {
        if (fingers.contains(event.getPointerId())) {
            HTMLElement under = HTMLDocument.current().elementFromPoint(event.getClientX(), event.getClientY());
            String control = under == null ? null : under.getAttribute(CONTROL);
            if (control != null && !control.equals(controlByFinger.get(event.getPointerId()))) {
                letGo(event);
                controlByFinger.put(event.getPointerId(), control);
                showHeld(control, true);
                listener.onPress(control, false, Dom.timeOf(event));
            }
        }
    }

    private void lift(Pointer event) {
        fingers.remove(event.getPointerId());
        letGo(event);
    }

    private void letGo(Pointer event) {
        String control = controlByFinger.remove(event.getPointerId());
        if (control != null && !controlByFinger.containsValue(control)) {
            showHeld(control, false);
            listener.onRelease(control, Dom.timeOf(event));
        }
    }

    private void showHeld(String control, boolean held) {
        Dom.setClass(area.querySelector("[" + CONTROL + "=" + control + "]"), "held", held);
    }

    private interface Pointer extends MouseEvent {
        @JSProperty
        int getPointerId();

        @JSProperty
        String getPointerType();
    }
}
