package tromi.browser.screens;

import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;
import tromi.browser.dom.Dom;
import tromi.player.settings.Device;

/** One of the page's sections. Unless it says otherwise, it is a menu. */
abstract class Screen {
    private final HTMLElement element;
    private HTMLElement firstControl;

    Screen(String id) {
        element = Dom.byId(id);
        firstControl = element;
    }

    final HTMLElement element() {
        return element;
    }

    final void show() {
        element.setHidden(false);
        element.setScrollTop(0);
        firstControl = onShow();
        firstControl.focus();
    }

    /** Brings the content up to date, and returns what should have the focus. */
    abstract HTMLElement onShow();

    /** Escape, or a pad's second button, was pressed. */
    abstract void onBack();

    /** Another tab has saved something. */
    void onSavesChanged() {}

    boolean isCapturing() {
        return false;
    }

    /**
     * Says whether the control was used. A menu's controls cannot be rebound, so no binding can lock a player out.
     */
    boolean onPress(String control, boolean repeat, double time) {
        switch (control) {
            case "Escape", "Pad1" -> {
                if (!repeat) {
                    onBack();
                }
                return true;
            }
            case "Enter", "NumpadEnter", "Pad0", "Pad9" -> {
                if (!repeat) {
                    onConfirm(Device.of(control));
                }
                return true;
            }
            default -> {
                return MenuFocus.onPress(element, control);
            }
        }
    }

    void onRelease(String control, double time) {}

    /** A click on the background takes the focus from the menu. Enter then does what it would have at first. */
    void onConfirm(Device device) {
        HTMLElement focused = HTMLDocument.current().getActiveElement();
        (MenuFocus.controlsIn(element).contains(focused) ? focused : firstControl).click();
    }
}
