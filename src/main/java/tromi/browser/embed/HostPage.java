package tromi.browser.embed;

import java.util.function.Consumer;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.json.JSON;
import tromi.browser.dom.Focus;

/** The line to the page that embeds this one. Messages are objects out there, and JSON text in here. */
public final class HostPage {
    private HostPage() {}

    /** To any origin: a host that is sandboxed itself has none that could be named. */
    public static void post(String json) {
        if (Focus.isFramed()) {
            Window.current().getParent().postMessage(JSON.parse(json), "*");
        }
    }

    public static void listen(Consumer<String> listener) {
        Window.current().addEventListener("message", (Message event) -> {
            if (event.getSource() == Window.current().getParent()) {
                listener.accept(textOf(event.getData()));
            }
        });
    }

    /** A message can hold what JSON cannot, such as itself. */
    private static String textOf(JSObject data) {
        try {
            return "" + JSON.stringify(data);
        } catch (RuntimeException e) {
            return "";
        }
    }

    private interface Message extends Event {
        @JSProperty
        Window getSource();

        @JSProperty
        JSObject getData();
    }
}
