package tromi.browser.versus;

import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.xml.Element;
import tromi.play.versus.StackCurves;

/** Draws the height of each seat's stack through a round, in a picture whose view box is that of the curves. */
final class StackChart {
    private static final String SVG = "http://www.w3.org/2000/svg";

    private StackChart() {}

    static void draw(Element picture, StackCurves curves, int seats) {
        picture.setTextContent("");
        for (int seat = 0; seat < seats; seat++) {
            addPath(picture, "area", seat, curves.area(seat));
            addPath(picture, "line", seat, curves.line(seat));
        }
    }

    private static void addPath(Element picture, String kind, int seat, String data) {
        Element path = HTMLDocument.current().createElementNS(SVG, "path");
        path.setAttribute("class", "stack-" + kind);
        path.setAttribute("data-seat", "" + seat);
        path.setAttribute("d", data);
        picture.appendChild(path);
    }
}
