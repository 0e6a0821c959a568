package tromi.browser.online;

import java.util.function.Consumer;
import org.teavm.jso.dom.html.HTMLElement;
import tromi.browser.dom.Dom;
import tromi.play.online.RoomText;
import tromi.versus.room.Phrase;

/** A button for each thing that can be said. */
final class PhraseButtons {
    private PhraseButtons() {}

    static void fill(HTMLElement row, Consumer<Phrase> onSay) {
        for (Phrase phrase : Phrase.values()) {
            Dom.onClick(Dom.add(row, "button", RoomText.of(phrase)), () -> onSay.accept(phrase));
        }
    }
}
