package tromi.browser.viewer;

import java.util.Locale;
import org.teavm.jso.dom.events.KeyboardEvent;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;
import tromi.browser.dom.Dom;

/** Presses the viewer's buttons for the keys that their {@code data-keys} list. */
public final class ViewerKeys {
    private ViewerKeys() {}

    /** On the document, to come before the page's own listener: a key that starts a game must not also act in it. */
    public static void listen(HTMLElement screen) {
        HTMLDocument.current().addEventListener("keydown", (KeyboardEvent event) -> onKey(screen, event));
    }

    private static void onKey(HTMLElement screen, KeyboardEvent event) {
        if (screen.isHidden() || Dom.isTyping() || event.isCtrlKey() || event.isMetaKey() || event.isAltKey()) {
            return;
        }
        String key = " " + nameOf(screen, event) + " ";
        for (HTMLElement button : Dom.all(screen, "[data-keys]")) {
            if (button.getOffsetWidth() > 0 && (" " + button.getAttribute("data-keys") + " ").contains(key)) {
                event.preventDefault();
                event.stopPropagation();
                if (!event.isRepeat() || button.hasAttribute("data-repeats")) {
                    button.click();
                }
                return;
            }
        }
    }

    /** What is printed on the key; in another script, the Latin letter at its place. */
    private static String nameOf(HTMLElement screen, KeyboardEvent event) {
        String key = event.getKey();
        if (key.equals(" ")) {
            // A button that was reached by keyboard keeps its own space bar.
            return Dom.all(screen, ".about button:focus, header button:focus").isEmpty() ? "space" : "";
        }
        boolean foreign = key.length() == 1 && key.charAt(0) > '~';
        return (foreign ? event.getCode().replace("Key", "") : key).toLowerCase(Locale.ROOT);
    }
}
