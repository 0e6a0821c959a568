package tromi.browser.rig;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;

/** Puts the screen on show through the common sizes, and collects what a player could not press or read. */
public final class LayoutSweep {
    /** Set by {@code mvn -Psweep}, which has the time for every size with and without touch. */
    public static final boolean THOROUGH = Boolean.getBoolean("tromi.thorough");

    private static final int[][] TOUCH_SIZES = {{320, 360}, {360, 640}, {844, 390}};
    private static final int[][] MOUSE_SIZES = {{400, 400}, {1024, 600}};
    private static final int[][] MORE_SIZES = {{667, 331}, {1180, 820}, {1024, 768}, {1440, 900}};

    private static final String FAULTS = """
            const screen = document.querySelector('.screen:not([hidden])'), faults = new Set();
            const CONTROLS = 'button, input, textarea, [role=button], a[href]';
            const report = (element, fault) => faults.add(`${screen.id}: "${(element.ariaLabel || element.dataset.ref
                || element.textContent || element.className).trim().slice(0, 24)}" ${fault}`);
            const panesOf = element => element === document.body ? []
                : [element, ...panesOf(element.parentElement)].filter(pane => /auto|scroll/.test(getComputedStyle(pane).overflowY));
            const middleOf = box => [box.left + box.width / 2, box.top + box.height / 2];
            const isReached = control => {
              const box = control.getBoundingClientRect(), [x, y] = middleOf(box);
              const dx = box.width * 0.3, dy = Math.min(box.height, 44) * 0.3;
              const points = control.matches('a') ? [middleOf(control.getClientRects()[0])]
                  : [[x, y], [x - dx, y], [x + dx, y], [x, y - dy], [x, y + dy]];
              return points.every(point => control.contains(document.elementFromPoint(...point)));
            };
            const checkControl = (control, box) => {
              // A link in a sentence is as large as its words.
              if (!control.matches('a') && Math.min(box.width, box.height) < 43.5) report(control, 'is under 44 px');
              if (isReached(control)) return;
              for (const pane of panesOf(control.parentElement)) {
                pane.scrollTop += middleOf(control.getBoundingClientRect())[1] - middleOf(pane.getBoundingClientRect())[1];
              }
              if (!isReached(control)) report(control, 'is covered or out of reach');
            };
            const overlaps = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 2
                && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 2;
            const shown = [...document.querySelectorAll('#notice, .screen:not([hidden]) *')]
                .filter(element => element.checkVisibility() && element.getBoundingClientRect().height > 1);
            const floating = shown.filter(element => element.matches('.thumb div, .tools button, .aids button'));
            const checkText = (element, box) => {
              if (parseFloat(getComputedStyle(element).fontSize) < 11.95) report(element, 'is under 12 px');
              if (element.checkVisibility({opacityProperty: true}) && floating.some(
                  control => !control.contains(element) && overlaps(box, control.getBoundingClientRect()))) {
                report(element, 'is under a button');
              }
            };
            for (const element of shown) {
              const box = element.getBoundingClientRect();
              if ([...element.childNodes].some(node => node.data?.trim() && node.nodeType === Node.TEXT_NODE)
                  || element.matches('[type=text], textarea')) checkText(element, box);
              for (const part of ['::before', '::after']) {
                const style = getComputedStyle(element, part);
                if (/^(counter|"[^"])/.test(style.content) && parseFloat(style.fontSize) < 11.95) report(element, part + ' is under 12 px');
              }
              if (element.matches(CONTROLS)) checkControl(element, box);
              if (element.matches('button, h1, h2') && element.scrollWidth > element.clientWidth + 1
                  && getComputedStyle(element).textOverflow !== 'ellipsis') report(element, 'is too narrow for its words');
            }
            if (screen.scrollWidth > screen.clientWidth) faults.add(screen.id + ' scrolls sideways');
            screen.scrollTop = 0;
            return [...faults];
            """;
    /** Turning a touch screen pauses a game, and here it is only the window that changes. */
    private static final String NO_TURNING = """
            const match = matchMedia;
            window.matchMedia = query => match(query.includes('orientation') ? 'all' : query);
            """;

    private final Tab tab;
    private final List<int[]> sizes = new ArrayList<>();
    private final Map<Object, List<String>> sizesByFault = new LinkedHashMap<>();

    /** For the pages that the tab opens from now on. */
    public LayoutSweep(Tab tab, boolean touch) {
        this.tab = tab;
        sizes.addAll(touch || THOROUGH ? List.of(TOUCH_SIZES) : List.of());
        sizes.addAll(!touch || THOROUGH ? List.of(MOUSE_SIZES) : List.of());
        sizes.addAll(THOROUGH ? List.of(MORE_SIZES) : List.of());
        tab.beforeEachPage(NO_TURNING);
        if (touch) {
            tab.becomeTouchScreen();
        }
    }

    public void check() {
        for (int[] size : sizes) {
            tab.resize(size[0], size[1], 1);
            for (Object fault : findFaults()) {
                sizesByFault.computeIfAbsent(fault, key -> new ArrayList<>()).add(size[0] + "×" + size[1]);
            }
        }
    }

    /** Each with the sizes that it was found at. */
    public List<String> faults() {
        return sizesByFault.entrySet().stream()
                .map(fault -> fault.getKey() + " at " + String.join(" ", new LinkedHashSet<>(fault.getValue())))
                .toList();
    }

    /** Not through the driver's own scripts, which take several round trips each. */
    private List<?> findFaults() {
        Map<String, Object> answer = tab.command(
                "Runtime.evaluate", Map.of("expression", "(() => {" + FAULTS + "})()", "returnByValue", true));
        if (((Map<?, ?>) answer.get("result")).get("value") instanceof List<?> faults) {
            return faults;
        }
        throw new AssertionError("The sweep's script failed: " + answer);
    }
}
