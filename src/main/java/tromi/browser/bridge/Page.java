package tromi.browser.bridge;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;
import org.teavm.jso.dom.html.HTMLElement;

/** What the page offers the workshop. The two are compiled apart, so only text and browser objects cross. */
public interface Page extends JSObject {
    /** Goes to another room, which comes back to this one when it is left. */
    void visit(String room, String subject);

    /** Goes back to the screen that the room was entered from. */
    void leave();

    /** Starts a game of the mode in this file. It counts for the mode's records. */
    void play(String modeFile);

    /** Starts a practice game of the mode in this file. It has hints and undo, and is not ranked. */
    void practise(String modeFile);

    /** Starts a game of the mode in this file that needs no name and is not kept. It ends back in the room. */
    void tryOut(String modeFile);

    /**
     * Starts an unranked game where this replay file ends: a take-over, a practice position or, at frame 0, a race. Its
     * setup must say why it is unranked. The game ends back in the room.
     */
    void playOn(String replayFile, @Nullable Watcher watcher);

    /** What is printed on a key or button, as far as the page has learnt. */
    String controlName(String control);

    /** Fills a list with the controls of the modern modes, and keeps it in step with the bindings and the device. */
    void showModernKeys(HTMLElement legend);

    /** The player's best in the mode in this file, in words, or nothing. */
    String best(String modeFile);

    boolean hasGamepad();

    /** Until this is called with null, the room's presses go to the catcher and not to its menu. */
    void catchPresses(@Nullable PressCatcher catcher);

    /** The workshop has saved something: the page takes it in as it would from another tab. */
    void onSavesChanged();

    /** Dresses the page in this {@code ThemeSnapshot}, without choosing it. Empty text goes back to the chosen one. */
    void previewTheme(String snapshot);

    /** Moves to this landscape and its music, as a game's level does. */
    void showLandscape(int landscape);

    /** What could not be saved yet, for {@code SharedTray}. */
    JSObject tray();
}
