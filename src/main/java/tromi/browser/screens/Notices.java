package tromi.browser.screens;

import java.util.ArrayList;
import java.util.List;
import org.teavm.jso.dom.html.HTMLElement;
import tromi.browser.dom.Dom;
import tromi.browser.dom.Focus;
import tromi.player.Replays;
import tromi.player.store.Archive;

/** Tells the player of trouble with their saves or the address, in a line above the menus. */
final class Notices {
    private final Archive archive;
    private final Replays replays;
    private final HTMLElement notice = Dom.byId("notice");
    private String addressFaults;

    Notices(Archive archive, Replays replays, String addressFaults) {
        this.addressFaults = addressFaults;
        Dom.setClass(notice, "pressing", !addressFaults.isEmpty());
        this.replays = replays;
        this.archive = archive;
    }

    /** Shows a line until the next screen. */
    void tell(String text) {
        notice.setTextContent(text);
    }

    /** They have been on show for a whole game. */
    void dropAddressFaults() {
        addressFaults = "";
        Dom.setClass(notice, "pressing", false);
    }

    void update() {
        archive.checkRoom();
        List<String> sentences = new ArrayList<>();
        if (archive.cannotSave() && Focus.isFramed()) {
            sentences.add("Tromi cannot save here: games last until you leave.");
        } else if (archive.cannotSave()) {
            sentences.add("Tromi cannot save here: this browser’s storage is blocked or full."
                    + " You can play, but new games last only until you close the page.");
        }
        if (replays.evicted() > 0) {
            sentences.add("Storage is short, so " + replays.evicted()
                    + " of your oldest replays made room. Results, records and pinned replays stay.");
        }
        if (archive.foundDamage()) {
            sentences.add("Some saved data was damaged. It has been set aside, not erased.");
        }
        if (archive.foundNewer()) {
            sentences.add(
                    "Some saved data is from a newer version of Tromi. It is left untouched, and not shown here.");
        }
        String text = addressFaults + String.join(" ", sentences);
        // Screen readers would read it out again.
        if (!text.equals(notice.getTextContent())) {
            notice.setTextContent(text);
        }
    }
}
