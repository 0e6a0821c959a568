package tromi.browser.input;

import java.util.HashSet;
import java.util.Set;
import org.teavm.jso.JSObject;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.TextRectangle;
import tromi.browser.dom.Dom;
import tromi.browser.dom.Focus;
import tromi.play.input.Gestures;
import tromi.player.touch.TouchToggle;

/** Passes the fingers that come down on a board's screen, away from its buttons, to the {@link Gestures}. */
final class GestureArea {
    private final HTMLElement screen;
    private final TouchInput touch;
    private final Set<Integer> fingers = new HashSet<>();

    GestureArea(HTMLElement screen, TouchInput touch) {
        this.screen = screen;
        this.touch = touch;
        Gestures gestures = touch.gestures();
        screen.addEventListener("pointerdown", (Pointer event) -> {
            if (!event.getPointerType().equals("mouse") && takes(event)) {
                fingers.add(event.getPointerId());
                gestures.touch(
                        event.getPointerId(), event.getClientX(), event.getClientY(), Dom.timeOf(event), field());
            }
        });
        Window.current().addEventListener("pointermove", (Pointer event) -> {
            if (fingers.contains(event.getPointerId())) {
                gestures.move(event.getPointerId(), event.getClientX(), event.getClientY(), Dom.timeOf(event));
            }
        });
        Window.current().addEventListener("pointerup", (Pointer event) -> {
            if (fingers.remove(event.getPointerId())) {
                gestures.lift(event.getPointerId(), Dom.timeOf(event));
            }
        });
        Window.current().addEventListener("pointercancel", (Pointer event) -> {
            if (fingers.remove(event.getPointerId())) {
                gestures.cancel(event.getPointerId(), Dom.timeOf(event));
            }
        });
        // Safari zooms on a quick double tap, and Android opens a menu on a long one, whatever the style says.
        screen.addEventListener("touchstart", (Event event) -> {
            if (takes(event)) {
                event.preventDefault();
            }
        });
    }

    boolean hasFingers() {
        return !fingers.isEmpty();
    }

    private boolean takes(Event event) {
        return touch.settings().isOn(TouchToggle.GESTURES)
                && !Focus.isAway()
                && !((Target) event.getTarget()).matches(":is(button, a, input, .touch), :is(button, a, .touch) *");
    }

    private Gestures.FieldPlace field() {
        TextRectangle well =
                screen.querySelector(".table > .well, .lead-seat .well").getBoundingClientRect();
        int columns = Integer.parseInt(screen.getStyle().getPropertyValue("--columns"));
        return new Gestures.FieldPlace(well.getLeft() + well.getWidth() / 2.0, (double) well.getWidth() / columns);
    }

    private interface Target extends JSObject {
        boolean matches(String selector);
    }
}
