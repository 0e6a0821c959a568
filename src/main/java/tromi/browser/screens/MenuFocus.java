package tromi.browser.screens;

import java.util.List;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;
import tromi.browser.dom.Dom;

/** Lets the arrow keys walk through a menu, as Tab does, and read what lies between its controls. */
final class MenuFocus {
    private static final int SCROLL_STEP = 60;

    private MenuFocus() {}

    /** Says whether the key was used. */
    static boolean onKey(HTMLElement screen, String code) {
        boolean typing = HTMLDocument.current().getActiveElement().getTagName().equals("INPUT");
        int direction = switch (code) {
            case "ArrowUp" -> -1;
            case "ArrowDown" -> 1;
            case "ArrowLeft" -> typing ? 0 : -1;
            case "ArrowRight" -> typing ? 0 : 1;
            default -> 0;
        };
        if (direction != 0) {
            move(screen, direction);
        }
        return direction != 0;
    }

    static void move(HTMLElement screen, int direction) {
        List<HTMLElement> controls = controlsIn(screen);
        int place = controls.indexOf(HTMLDocument.current().getActiveElement());
        int next = place < 0 ? 0 : place + direction;
        boolean pastTheEnd = next < 0 || next == controls.size();
        if ((pastTheEnd || isFarOutOfSight(controls.get(next), screen)) && scroll(screen, direction)) {
            return;
        }
        controls.get(Math.floorMod(next, controls.size())).focus();
    }

    private static List<HTMLElement> controlsIn(HTMLElement screen) {
        List<HTMLElement> controls = Dom.all(screen, "button, input");
        controls.removeIf(control -> control.getOffsetWidth() == 0);
        return controls;
    }

    private static boolean isFarOutOfSight(HTMLElement control, HTMLElement screen) {
        var box = control.getBoundingClientRect();
        return box.getBottom() < -SCROLL_STEP || box.getTop() > screen.getClientHeight() + SCROLL_STEP;
    }

    private static boolean scroll(HTMLElement screen, int direction) {
        int before = screen.getScrollTop();
        screen.setScrollTop(before + direction * SCROLL_STEP);
        return screen.getScrollTop() != before;
    }
}
