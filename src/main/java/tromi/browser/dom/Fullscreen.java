package tromi.browser.dom;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;
import org.teavm.jso.core.JSPromise;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.html.HTMLDocument;

/** The whole screen for the page, where the browser and any embedding page allow it. */
public final class Fullscreen {
    private Fullscreen() {}

    public static boolean isPossible() {
        return document().isFullscreenEnabled();
    }

    public static boolean isOn() {
        return document().getFullscreenElement() != null && isPossible();
    }

    /** Browsers want a click or a key for this, and some do not take a gamepad's button for one. */
    public static void toggle(Runnable ifRefused) {
        JSPromise<JSObject> change =
                isOn() ? document().exitFullscreen() : ((Expandable) Dom.root()).requestFullscreen();
        Promises.await(change, done -> {}, reason -> ifRefused.run());
    }

    public static void onChange(Runnable action) {
        HTMLDocument.current().addEventListener("fullscreenchange", (Event event) -> action.run());
    }

    private static FullscreenDocument document() {
        return (FullscreenDocument) HTMLDocument.current();
    }

    private interface FullscreenDocument extends JSObject {
        @JSProperty
        boolean isFullscreenEnabled();

        @JSProperty
        @Nullable
        JSObject getFullscreenElement();

        JSPromise<JSObject> exitFullscreen();
    }

    private interface Expandable extends JSObject {
        JSPromise<JSObject> requestFullscreen();
    }
}
