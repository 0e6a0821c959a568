package tromi.browser.dom;

import java.util.ArrayList;
import java.util.List;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSNumber;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.events.KeyboardEvent;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;

/** The few things that the screens do to HTML. Text only ever goes in as text. */
public final class Dom {
    /** The attribute of a control that takes the focus whenever its row of a menu does. */
    public static final String LEADS_ROW = "data-leads-row";

    /** The key code of an Enter that is not an input method's. */
    private static final int ENTER = 13;

    private Dom() {}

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

    /** Leaves the same text alone, which screen readers would speak again. */
    public static void updateText(HTMLElement element, String text) {
        if (!text.equals(element.getTextContent())) {
            element.setTextContent(text);
        }
    }

    /** The same for an attribute. */
    public static void updateAttribute(HTMLElement element, String attribute, String value) {
        if (!value.equals(element.getAttribute(attribute))) {
            element.setAttribute(attribute, value);
        }
    }

    public static void setPressed(HTMLElement button, boolean pressed) {
        button.setAttribute("aria-pressed", String.valueOf(pressed));
    }

    public static void setChecked(HTMLElement toggle, boolean checked) {
        toggle.setAttribute("aria-checked", String.valueOf(checked));
    }

    /** Not {@code disabled}, which would drop the focus. */
    public static void setUsable(HTMLElement button, boolean usable) {
        button.setAttribute("aria-disabled", String.valueOf(!usable));
    }

    public static void onClick(HTMLElement element, Runnable action) {
        element.addEventListener("click", (Event event) -> action.run());
    }

    public static void onInput(HTMLElement input, Runnable action) {
        input.addEventListener("input", (Event event) -> action.run());
    }

    /** Takes Enter in a text box from the menu, which would go on to press whatever has the focus by then. */
    public static void onEnterKey(HTMLElement input, Runnable action) {
        input.addEventListener("keydown", (KeyboardEvent event) -> {
            if (event.getKeyCode() == ENTER && !event.isComposing()) {
                event.stopPropagation();
                event.preventDefault();
                if (!event.isRepeat()) {
                    action.run();
                }
            }
        });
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
    public static void restartAnimation(HTMLElement element) {
        setClass(element, "again", !element.getClassList().toggle("once"));
    }

    /** Takes away what {@link #restartAnimation} left, which would play again each time that the element is shown. */
    public static void stopAnimation(HTMLElement element) {
        element.getClassList().remove("once", "again");
    }

    /** Whether the focus is in a text box. */
    public static boolean isTyping() {
        String type = HTMLDocument.current().getActiveElement().getAttribute("type");
        return "text".equals(type) || "datetime-local".equals(type);
    }

    /** A caret that is left in a hidden text box is looked for in every frame. */
    @JSBody(script = "document.getSelection().removeAllRanges();")
    public static native void dropSelection();

    /** When an event happened, in milliseconds on the animation clock. */
    public static double timeOf(Event event) {
        return ((JSNumber) event.getTimeStamp()).doubleValue();
    }

    private interface NumericStyle extends JSObject {
        void setProperty(String property, double value);
    }
}
