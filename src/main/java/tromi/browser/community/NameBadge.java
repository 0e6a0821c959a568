package tromi.browser.community;

import org.teavm.jso.dom.html.HTMLElement;
import tromi.rules.json.PlainText;

/** A block with a name's first letter, in a colour that the name decides. */
public final class NameBadge {
    private static final int TINTS = 7;

    private NameBadge() {}

    public static void show(HTMLElement badge, String name) {
        badge.setAttribute("data-initial", PlainText.truncate(name, 1));
        tint(badge, name);
    }

    /** Sets {@code --tint}, by way of the style sheet. */
    static void tint(HTMLElement element, String name) {
        element.setAttribute("data-tint", "" + (name.hashCode() >>> 1) % TINTS);
    }
}
