package tromi.browser.community;

import java.util.function.IntConsumer;
import org.teavm.jso.dom.html.HTMLElement;
import tromi.browser.dom.Dom;
import tromi.browser.dom.Elements;
import tromi.browser.dom.Page;
import tromi.text.Text;

/** Turns the pages of a list, and hides itself if there is only one. */
final class PageButtons {
    private final Elements parts = new Elements(Page.instantiate("live-pages"));
    private final HTMLElement previous = parts.get("previous");
    private final HTMLElement next = parts.get("next");
    private final HTMLElement range = parts.get("range");
    private final int size;
    private int offset;
    private boolean more;

    /** The listener gets the offset of the page that is wanted. */
    PageButtons(HTMLElement holder, int size, IntConsumer onTurn) {
        this.size = size;
        holder.appendChild(parts.root());
        Dom.onClick(previous, () -> {
            if (offset > 0) {
                onTurn.accept(Math.max(0, offset - size));
            }
        });
        Dom.onClick(next, () -> {
            if (more) {
                onTurn.accept(offset + size);
            }
        });
    }

    void show(int first, int count, int total) {
        show(
                first,
                first + count < total,
                Text.of("board.range", "first", first + 1, "last", first + count, "total", total));
    }

    /** For a list whose length is not known. */
    void show(int first, int count) {
        show(first, count == size, Text.of("live.page", "page", first / size + 1));
    }

    private void show(int first, boolean hasNext, String text) {
        offset = first;
        more = hasNext;
        parts.root().setHidden(first == 0 && !more);
        Dom.updateText(range, text);
        Dom.setUsable(previous, first > 0);
        Dom.setUsable(next, more);
    }
}
