package tromi.browser.review;

import org.teavm.jso.dom.html.HTMLElement;
import tromi.browser.dom.Dom;

/** The rows of the review's tables. */
final class TableRows {
    private TableRows() {}

    /** Adds a name with its remedy below it, then each figure that is not empty. */
    static HTMLElement add(HTMLElement rows, String name, String remedy, String... figures) {
        HTMLElement row = Dom.add(rows, "tr", "");
        HTMLElement heading = Dom.add(row, "th", name);
        heading.setAttribute("scope", "row");
        Dom.add(heading, "small", remedy);
        for (String figure : figures) {
            if (!figure.isEmpty()) {
                Dom.add(row, "td", figure);
            }
        }
        return row;
    }
}
