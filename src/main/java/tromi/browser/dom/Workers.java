package tromi.browser.dom;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSClass;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;
import org.teavm.jso.browser.Window;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.core.JSObjects;
import org.teavm.jso.core.JSString;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.events.EventListener;
import org.teavm.jso.dom.events.MessageEvent;
import org.teavm.jso.file.Blob;

/** Starts Web Workers from text that the page has. That needs no request, so it works offline and in a sandbox. */
public final class Workers {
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
        return start(name, JSArray.of(JSString.valueOf(Dom.byId("game-script").getTextContent())));
    }

    /** In the page: starts a script, which is the text of these parts. */
    public static Port start(String name, JSArray<JSObject> script) {
        Options options = JSObjects.create();
        options.setName(name);
        return new NamedWorker(Urls.createObjectURL(new Blob(script)), options);
    }

    /** In a worker: the line to the page. */
    public static Port page() {
        return (Port) Window.worker();
    }

    private interface Options extends JSObject {
        @JSProperty
        void setName(String name);
    }

    @JSClass(name = "Worker")
    @SuppressWarnings("UnusedVariable") // The browser's constructor takes them.
    private static final class NamedWorker implements Port {
        NamedWorker(String url, Options options) {}

        @Override
        public native void postMessage(JSObject message, JSArray<JSObject> transfer);

        @Override
        public native void postMessage(@Nullable JSObject message);

        @Override
        @JSProperty
        public native void setOnmessage(EventListener<MessageEvent> listener);

        @Override
        @JSProperty
        public native void setOnerror(EventListener<Event> listener);

        @Override
        public native void terminate();
    }
}
