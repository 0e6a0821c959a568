package tromi.browser.online;

import org.teavm.jso.dom.html.HTMLElement;
import tromi.browser.dom.Dom;
import tromi.play.online.RoomText;
import tromi.play.online.Signal;
import tromi.rules.json.Ascii;
import tromi.text.Text;

/** Shows a connection as three bars. */
final class SignalBars {
    private SignalBars() {}

    /** Of a {@link RoomClient#pingOf}. */
    static void show(HTMLElement bars, int ping) {
        Signal signal = Signal.of(ping);
        bars.setHidden(signal == Signal.UNKNOWN);
        Dom.updateAttribute(bars, "data-signal", Ascii.idOf(signal));
        Dom.updateAttribute(bars, "aria-label", Text.of("online.connection", "state", RoomText.ping(ping)));
        Dom.updateAttribute(bars, "title", RoomText.ping(ping));
    }
}
