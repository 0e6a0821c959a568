package tromi.browser.app;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.TextRectangle;
import tromi.browser.dom.Dom;
import tromi.browser.dom.Focus;
import tromi.player.settings.Device;

/** Lets arrow keys and d-pads move through a menu as it looks on screen, and read what lies between its controls. */
final class MenuFocus {

    private static final String CONTROLS = "button, input, a[href]";
    private static final int SCROLL_STEP = 60;
    /** Going up or down, the nearest row wins; how far to the side a control lies only settles ties. */
    private static final int ROW_WEIGHT = 100;

    private MenuFocus() {}

    static List<HTMLElement> controlsIn(HTMLElement screen) {
        List<HTMLElement> controls = Dom.all(screen, CONTROLS);
        controls.removeIf(control -> control.getOffsetWidth() == 0);
        return controls;
    }

    static boolean isControlIn(HTMLElement screen, HTMLElement element) {
        return ((Selectable) screen).contains(element)
                && ((Selectable) element).matches(CONTROLS)
                && element.getOffsetWidth() > 0;
    }

    /** Says whether the control was used, as does {@link #moveSideways}. */
    static boolean moveUpOrDown(HTMLElement screen, int direction) {
        List<HTMLElement> controls = controlsIn(screen);
        HTMLElement focused = HTMLDocument.current().getActiveElement();
        if (!isControlIn(screen, focused)) {
            Focus.moveTo(controls.get(0));
            return true;
        }
        // Left and right move a slider, so they cannot lead to the one beside it.
        List<HTMLElement> sliders = Dom.all(screen, "[role=group]:focus-within [type=range]");
        HTMLElement beside = isSlider(focused) ? nearest(sliders, focused, direction, false) : null;
        if (beside != null) {
            Focus.moveTo(beside);
            return true;
        }
        // A column, or a pane that scrolls by itself, is gone through before the controls around it get a turn.
        List<HTMLElement> panes = Dom.all(screen, ":is([data-pane], [data-column]):focus-within");
        // A narrow screen may take a column apart, and put others' controls between its own.
        panes.removeIf(pane -> pane.getOffsetWidth() == 0);
        for (HTMLElement pane : panes) {
            List<HTMLElement> inside = controlsIn(pane);
            HTMLElement within = nearest(inside, focused, direction, true);
            if (within != null) {
                Focus.moveTo(within);
            }
            if (within != null || scroll(pane, direction)) {
                return true;
            }
            controls.removeIf(control -> isControlIn(pane, control));
        }
        HTMLElement next = nearest(controls, focused, direction, true);
        if ((next == null || isFarOutOfSight(next, screen)) && scroll(screen, direction)) {
            return true;
        }
        // The column just left may have held them all.
        List<HTMLElement> others = controls.isEmpty() ? controlsIn(screen) : controls;
        Focus.moveTo(next != null ? next : others.get(direction > 0 ? 0 : others.size() - 1));
        return true;
    }

    static boolean moveSideways(HTMLElement screen, int direction, Device device) {
        HTMLElement focused = HTMLDocument.current().getActiveElement();
        if (Dom.isTyping() && device == Device.KEYBOARD) {
            return false;
        }
        if (isSlider(focused)) {
            nudge(focused, direction);
            return true;
        }
        List<HTMLElement> controls = controlsIn(screen);
        // What has scrolled out of a pane may lie level with the controls around it.
        for (HTMLElement pane : Dom.all(screen, "[data-pane]:not(:focus-within)")) {
            controls.removeIf(control -> isControlIn(pane, control));
        }
        HTMLElement next = nearest(controls, focused, direction, false);
        if (next == null) {
            // Round to the other end of the row.
            for (HTMLElement back = focused; back != null; back = nearest(controls, back, -direction, false)) {
                next = back;
            }
        }
        if (next != null) {
            Focus.moveTo(next);
        }
        return true;
    }

    private static @Nullable HTMLElement nearest(
            List<HTMLElement> controls, HTMLElement from, int direction, boolean vertical) {
        TextRectangle here = from.getBoundingClientRect();
        HTMLElement nearest = null;
        int least = Integer.MAX_VALUE;
        for (HTMLElement control : controls) {
            TextRectangle there = control.getBoundingClientRect();
            int down = (there.getTop() + there.getBottom() - here.getTop() - here.getBottom()) / 2;
            int right = (there.getLeft() + there.getRight() - here.getLeft() - here.getRight()) / 2;
            boolean sameRow = Math.abs(down) < (here.getHeight() + there.getHeight()) / 4;
            int ahead = (vertical ? down : right) * direction;
            int aside = control.hasAttribute(Dom.LEADS_ROW) ? -1 : sidewaysGap(here, there);
            int distance = vertical ? ahead * ROW_WEIGHT + aside : ahead;
            if (ahead > 0 && sameRow != vertical && distance < least) {
                least = distance;
                nearest = control;
            }
        }
        return nearest;
    }

    private static boolean isSlider(HTMLElement control) {
        return "range".equals(control.getAttribute("type"));
    }

    private static int sidewaysGap(TextRectangle one, TextRectangle other) {
        return Math.max(0, Math.max(one.getLeft() - other.getRight(), other.getLeft() - one.getRight()));
    }

    private static boolean isFarOutOfSight(HTMLElement control, HTMLElement screen) {
        TextRectangle box = control.getBoundingClientRect();
        return box.getBottom() < -SCROLL_STEP || box.getTop() > screen.getClientHeight() + SCROLL_STEP;
    }

    private static boolean scroll(HTMLElement screen, int direction) {
        int before = screen.getScrollTop();
        screen.setScrollTop(before + direction * SCROLL_STEP);
        return screen.getScrollTop() != before;
    }

    private interface Selectable extends JSObject {
        boolean contains(HTMLElement other);

        boolean matches(String selector);
    }

    @JSBody(
            params = {"slider", "steps"},
            script = "slider.stepUp(steps); slider.dispatchEvent(new Event('input'));")
    private static native void nudge(HTMLElement slider, int steps);
}
