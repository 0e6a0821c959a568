package tromi.browser.versus;

import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.TextRectangle;
import tromi.browser.dom.Dom;
import tromi.browser.dom.Page;
import tromi.text.Text;

/** Shows rows on their way from one field to another's meter. The style sheet flies them. */
final class AttackFlights {
    /** In a replay at speed, more would only be clutter. */
    private static final int MOST_IN_FLIGHT = 8;

    private final HTMLElement layer;

    AttackFlights(HTMLElement layer) {
        this.layer = layer;
    }

    /** It sets out from a share of the way down the sender's field. */
    void launch(int rows, HTMLElement field, double depth, HTMLElement meter) {
        if (layer.getChildNodes().getLength() >= MOST_IN_FLIGHT) {
            return;
        }
        TextRectangle origin = layer.getBoundingClientRect();
        TextRectangle from = field.getBoundingClientRect();
        TextRectangle to = meter.getBoundingClientRect();
        HTMLElement flight = Page.instantiate("match-attack");
        flight.querySelector("b").setTextContent(Text.number(rows));
        Dom.setNumber(flight, "--sent", rows);
        Dom.setNumber(flight, "--from-x", from.getLeft() + from.getWidth() / 2.0 - origin.getLeft());
        Dom.setNumber(flight, "--from-y", from.getTop() + from.getHeight() * depth - origin.getTop());
        Dom.setNumber(flight, "--to-x", to.getLeft() + to.getWidth() / 2.0 - origin.getLeft());
        Dom.setNumber(flight, "--to-y", to.getBottom() - to.getHeight() / 12.0 - origin.getTop());
        flight.addEventListener("animationend", (Event event) -> {
            if (event.getTarget() == flight) {
                flight.delete();
            }
        });
        layer.appendChild(flight);
    }

    void clear() {
        layer.clear();
    }
}
