package tromi.browser.backdrop;

import org.teavm.jso.core.JSString;
import tromi.browser.dom.Workers;

/** Paints landscapes away from the page's thread. */
public final class BackdropWorker {
    public static final String NAME = "backdrop";

    private BackdropWorker() {}

    public static void run() {
        Workers.page().postMessage(JSString.valueOf(NAME));
    }
}
