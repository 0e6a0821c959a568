package tromi.browser.dom;

import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;
import org.teavm.jso.browser.Window;
import org.teavm.jso.core.JSNumber;
import org.teavm.jso.core.JSObjects;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.events.EventListener;
import org.teavm.jso.dom.html.HTMLDocument;

/** What the page knows of the screen that it is on. */
public final class Display {
    private Display() {}

    /** Device pixels to a CSS pixel. */
    public static double density() {
        return Window.current().getDevicePixelRatio();
    }

    /** Runs when the window's size or density changes, as by zooming or by a move to another monitor. */
    public static void onChange(Runnable action) {
        Window.current().addEventListener("resize", (Event event) -> action.run());
        onNextDensity(action);
    }

    /** Runs when the page loses the keyboard or goes out of sight. */
    public static void onLeave(Runnable action) {
        Window.current().addEventListener("blur", (Event event) -> action.run());
        HTMLDocument.current().addEventListener("visibilitychange", (Event event) -> {
            if (isHidden()) {
                action.run();
            }
        });
    }

    public static boolean isHidden() {
        return ((Visibility) HTMLDocument.current()).isHidden();
    }

    private static void onNextDensity(Runnable action) {
        String density = JSObjects.toString(JSNumber.valueOf(density()));
        ((MediaQueries) Window.current())
                .matchMedia("(resolution: " + density + "dppx)")
                .setOnchange(event -> {
                    action.run();
                    onNextDensity(action);
                });
    }

    private interface MediaQueries extends JSObject {
        MediaQuery matchMedia(String query);
    }

    private interface MediaQuery extends JSObject {
        @JSProperty
        void setOnchange(EventListener<Event> listener);
    }

    private interface Visibility extends JSObject {
        @JSProperty
        boolean isHidden();
    }
}
