package tromi.browser.dom;

import java.util.ArrayList;
import java.util.List;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSNumber;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;

/** The few things that the screens do to HTML. Text only ever goes in as text. */
public final class Dom {
    /** The attribute of a control that takes the focus whenever its row of a menu does. */
    public static final String LEADS_ROW = "data-leads-row";

    private Dom() {}

    public static HTMLElement byId(String id) {
        HTMLElement element = HTMLDocument.current().getElementById(id);
        if (element == null) {
            throw new IllegalArgumentException("No #" + id);
        }
        return element;
    }

    public static HTMLElement root() {
        return HTMLDocument.current().getDocumentElement();
    }

    public static List<HTMLElement> all(HTMLElement within, String selector) {
        var found = within.querySelectorAll(selector);
        List<HTMLElement> elements = new ArrayList<>();
        for (int i = 0; i < found.getLength(); i++) {
            elements.add(found.get(i));
        }
        return elements;
    }

    /** Makes an element at the end of a parent. */
    public static HTMLElement add(HTMLElement parent, String tag, String text) {
        HTMLElement child = HTMLDocument.current().createElement(tag);
        child.setTextContent(text);
        parent.appendChild(child);
        return child;
    }

    public static void setText(String id, String text) {
        byId(id).setTextContent(text);
    }

    public static void onClick(HTMLElement element, Runnable action) {
        element.addEventListener("click", (Event event) -> action.run());
    }

    public static void onClick(String id, Runnable action) {
        onClick(byId(id), action);
    }

    public static void setClass(HTMLElement element, String name, boolean present) {
        if (present) {
            element.getClassList().add(name);
        } else {
            element.getClassList().remove(name);
        }
    }

    /** Sets a CSS custom property. The Content-Security-Policy allows this, unlike a style attribute. */
    public static void setNumber(HTMLElement element, String property, double value) {
        ((NumericStyle) element.getStyle()).setProperty(property, value);
    }

    /** Plays an element's CSS animation again: the style sheet has one under each of two classes. */
    public static void replay(HTMLElement element) {
        setClass(element, "again", !element.getClassList().toggle("once"));
    }

    /** Takes away what {@link #replay} left, which would play again each time that the element is shown. */
    public static void rest(HTMLElement element) {
        element.getClassList().remove("once", "again");
    }

    /** Whether the focus is in a text box. */
    public static boolean isTyping() {
        return "text".equals(HTMLDocument.current().getActiveElement().getAttribute("type"));
    }

    /** A caret that is left in a hidden text box is looked for in every frame. */
    public static void dropSelection() {
        ((Selectable) HTMLDocument.current()).getSelection().removeAllRanges();
    }

    /** When an event happened, in milliseconds on the animation clock. */
    public static double timeOf(Event event) {
        return ((JSNumber) event.getTimeStamp()).doubleValue();
    }

    private interface Selectable extends JSObject {
        Selection getSelection();
    }

    private interface Selection extends JSObject {
        void removeAllRanges();
    }

    /** The browser prints the number, which saves the page Java's 21 KB for that. */
    private interface NumericStyle extends JSObject {
        void setProperty(String property, double value);
    }
}
