package tromi.browser.screens;

import org.teavm.jso.dom.html.HTMLElement;
import tromi.browser.dom.Dom;

/** One of the page's sections. Unless it says otherwise, it is a menu. */
abstract class Screen {
    private final HTMLElement element;

    Screen(String id) {
        element = Dom.byId(id);
    }

    final HTMLElement element() {
        return element;
    }

    /** Brings the content up to date, and returns what should have the focus. */
    abstract HTMLElement onShow();

    /** Escape was pressed. */
    abstract void onBack();

    /** Another tab has saved something. */
    void onSavesChanged() {}

    /** Says whether the key was used, so that the browser does nothing more with it. */
    boolean onKeyDown(String code, boolean repeat, double time) {
        if (code.equals("Escape")) {
            if (!repeat) {
                onBack();
            }
            return true;
        }
        return MenuFocus.onKey(element, code);
    }

    void onKeyUp(String code, double time) {}
}
