package tromi.browser.rig;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.openqa.selenium.WebElement;
import tromi.engine.Buttons;

/** Plays frames by real touches on the touch buttons, and taps other buttons. */
public final class Thumbs {
    private static final Map<Integer, String> CONTROLS = Map.of(
            Buttons.LEFT, "Touch1",
            Buttons.RIGHT, "Touch2",
            Buttons.DOWN, "Touch3",
            Buttons.COUNTER_CLOCKWISE, "Touch4",
            Buttons.CLOCKWISE, "Touch5");

    private final Tab tab;
    private final Puppeteer puppeteer;

    public Thumbs(Tab tab, Puppeteer puppeteer) {
        this.tab = tab;
        this.puppeteer = puppeteer;
    }

    /** Waits for the button, as a drill shows its menu after a moment. */
    public void tap(String button) {
        tab.await(button, () -> tab.shows("button", button));
        tab.run(
                "arguments[0].scrollIntoView({block: 'nearest'}); window.clicked = false; addEventListener('click', () => clicked = true, {once: true})",
                tab.find("button", button));
        touch("touchStart", List.of(middleOf(tab.find("button", button), 0)));
        touch("touchEnd", List.of());
        tab.await("the click", () -> (Boolean) tab.run("return clicked"));
    }

    /** The buttons of each frame.  */
    public void play(List<Integer> frames) {
        Map<Integer, Map<String, Object>> places = new HashMap<>();
        CONTROLS.forEach((buttons, control) -> places.put(
                buttons, middleOf(tab.element(".screen:not([hidden]) [data-control=" + control + "]"), buttons)));
        int before = Buttons.NONE;
        for (int start = 0, end = 0; start < frames.size(); start = end) {
            int held = frames.get(start);
            while (end < frames.size() && frames.get(end) == held) {
                end++;
            }
            touch("touchEnd", places, before & ~held);
            touch("touchStart", places, held & ~before);
            puppeteer.pass(end - start);
            before = held;
        }
        touch("touchEnd", places, before);
    }

    private void touch(String type, Map<Integer, Map<String, Object>> places, int buttons) {
        places.forEach((button, finger) -> {
            if (Buttons.any(buttons, button)) {
                touch(type, List.of(finger));
            }
        });
    }

    private static Map<String, Object> middleOf(WebElement element, int finger) {
        var box = element.getRect();
        return Map.of("id", finger, "x", box.x + box.width / 2, "y", box.y + box.height / 2);
    }

    private void touch(String type, List<Map<String, Object>> fingers) {
        tab.command("Input.dispatchTouchEvent", Map.of("type", type, "touchPoints", fingers));
    }
}
