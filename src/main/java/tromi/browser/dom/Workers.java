package tromi.browser.dom;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;
import org.teavm.jso.browser.Window;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.core.JSString;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.events.EventListener;
import org.teavm.jso.dom.events.MessageEvent;
import org.teavm.jso.file.Blob;

/** Starts Web Workers from text that the page has. That needs no request, so it works offline and in a sandbox. */
public final class Workers {
    /** The address of a copy of the page's own script. Making it takes a slow machine several frames. */
    private static @Nullable String ownScript;

    private Workers() {}

    /** One end of the line between the page and a worker. */
    public interface Port extends JSObject {
        /** The objects to transfer are moved, not copied. */
        void postMessage(JSObject message, JSArray<JSObject> transfer);

        void postMessage(@Nullable JSObject message);

        @JSProperty
        void setOnmessage(EventListener<MessageEvent> listener);

        @JSProperty
        void setOnerror(EventListener<Event> listener);

        /** Only in the page. */
        void terminate();
    }

    /** In the page: starts its own script again, for the job of this name. */
    public static Port start(String name) {
        if (ownScript == null) {
            ownScript = urlOf(JSArray.of(ownFunction(), JSString.valueOf("tromiPage({})")));
        }
        return start(name, ownScript);
    }

    /** In the page: starts the script at this address. */
    public static Port start(String name, String script) {
        return (Port) create(script, name);
    }

    /** The address of a script that is the text of these parts. */
    public static String urlOf(JSArray<JSObject> parts) {
        return Urls.createObjectURL(new Blob(parts));
    }

    /** In a worker: the line to the page. */
    public static Port page() {
        return (Port) Window.worker();
    }

    @JSBody(script = "return self.tromiPage;")
    private static native JSObject ownFunction();

    @JSBody(
            params = {"url", "name"},
            script = "return new Worker(url, {name: name});")
    private static native JSObject create(String url, String name);
}
