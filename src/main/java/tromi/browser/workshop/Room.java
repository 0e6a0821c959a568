package tromi.browser.workshop;

import org.teavm.jso.dom.html.HTMLElement;

/** A screen of the workshop. The page shows its section and moves the focus through it as through any menu. */
public interface Room {
    /** The player comes in, about this subject: empty, or text that the room's doors agree on. */
    void onEnter(String subject);

    /** The room appears, also after a game that was tried from it. Returns what should have the focus. */
    HTMLElement onShow();

    /** Another screen takes its place, so any work in the background should stop. */
    default void onHide() {}

    /** Another tab, or this one, has saved something while the room is showing. */
    default void onSavesChanged() {}

    /** Escape, or a pad's second button, was pressed. */
    void onBack();
}
