package tromi.browser.input;

import org.teavm.jso.browser.Window;
import org.teavm.jso.core.JSNumber;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.events.KeyboardEvent;
import tromi.browser.screens.Router;

/** Reads the keyboard by the position of its keys, whatever the layout, and leaves the browser its shortcuts. */
public final class Keyboard {
    /** The key code of a press that an input method has taken. */
    private static final int COMPOSING = 229;

    private final Router router;

    public Keyboard(Router router) {
        this.router = router;
        Window.current().addEventListener("keydown", (KeyboardEvent event) -> onKeyDown(event));
        Window.current().addEventListener("keyup", (KeyboardEvent event) -> onKeyUp(event));
    }

    private void onKeyDown(KeyboardEvent event) {
        boolean shortcut = event.isCtrlKey() || event.isMetaKey() || event.isAltKey();
        if (shortcut || event.isComposing() || event.getKeyCode() == COMPOSING) {
            return;
        }
        if (router.onKeyDown(event.getCode(), event.isRepeat(), timeOf(event))) {
            event.preventDefault();
        }
    }

    private void onKeyUp(KeyboardEvent event) {
        router.onKeyUp(event.getCode(), timeOf(event));
    }

    private static double timeOf(Event event) {
        return ((JSNumber) event.getTimeStamp()).doubleValue();
    }
}
