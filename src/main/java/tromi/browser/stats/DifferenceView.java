package tromi.browser.stats;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;
import tromi.browser.dom.Dom;
import tromi.play.stats.Difference;
import tromi.text.Text;

/** Shows a difference from the best game. A mark and a spoken word say whether it is better, as well as a colour. */
final class DifferenceView {
    private DifferenceView() {}

    static void add(HTMLElement parent, @Nullable Difference difference) {
        if (difference != null) {
            show(Dom.add(parent, "small", ""), difference.text(), difference.merit());
        }
    }

    static void show(HTMLElement element, String text, int merit) {
        element.setTextContent(text);
        Dom.setClass(element, "better", merit > 0);
        Dom.setClass(element, "worse", merit < 0);
        if (merit != 0) {
            Dom.add(element, "span", " " + Text.of(merit > 0 ? "sections.better" : "sections.worse"))
                    .setClassName("unseen");
        }
    }
}
