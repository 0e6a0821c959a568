package tromi.browser.bridge;

import org.teavm.jso.JSObject;
import org.teavm.jso.dom.html.HTMLElement;

/** What the workshop offers the page: its screens, each known by the id of its section. */
public interface Rooms extends JSObject {
    void onEnter(String room, String subject);

    /** Returns what should have the focus. */
    HTMLElement onShow(String room);

    void onHide(String room);

    void onSavesChanged(String room);

    void onBack(String room);

    /** Shows a hint on the field for the piece in play where this replay file ends. Empty text takes it away. */
    void showHint(String replayFile);

    /** Lets the bot play behind the title, whenever its canvas has a size. */
    void startDemo();

    /** Draws the results' chart of this replay file, beside the stored game with this id, if there is one. */
    void drawChart(String replayFile, String bestGameId);
}
