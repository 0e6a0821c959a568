package tromi.browser.backdrop;

import org.teavm.jso.dom.html.HTMLElement;
import tromi.browser.dom.Dom;
import tromi.browser.dom.Workers;

/** The landscape behind every screen. */
public final class Backdrop {
    private final HTMLElement element = Dom.byId("backdrop");

    public Backdrop() {
        Workers.start(BackdropWorker.NAME).setOnmessage(event -> element.setAttribute("data-worker", "ready"));
    }

    /** Fades to this level's landscape, from 0 to 9. */
    public void show(int level) {
        element.setAttribute("data-level", "" + level);
    }

    /** A still landscape costs the browser no frames. */
    public void setMoving(boolean moving) {
        Dom.setClass(element, "still", !moving);
    }
}
