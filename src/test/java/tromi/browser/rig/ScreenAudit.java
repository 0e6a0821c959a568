package tromi.browser.rig;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.provider.Arguments;

/** Collects, screen by screen, what a player could not read, press or reach, and axe-core's serious findings. */
public final class ScreenAudit {
    /** For a {@code @MethodSource}: the language, and whether the screen is a touch screen. */
    public static final String CASES = "tromi.browser.rig.ScreenAudit#cases";

    private final Tab tab;
    private final boolean touch;
    private final LayoutSweep sweep;
    private final List<Object> findings = new ArrayList<>();

    /** For the pages that the tab opens from now on. */
    public ScreenAudit(Tab tab, boolean touch) {
        this.tab = tab;
        this.touch = touch;
        sweep = new LayoutSweep(tab, touch);
        tab.emulate("prefers-contrast", touch ? "no-preference" : "more");
    }

    /** German has the longest words, so it stands in for the others where time is short. */
    static Stream<Arguments> cases() {
        return LayoutSweep.THOROUGH
                ? Stream.of("en", "de", "ja")
                        .flatMap(language -> Stream.of(false, true).map(touch -> Arguments.of(language, touch)))
                : Stream.of(Arguments.of("de", true));
    }

    /** Of the screen on show. While a game is played, the directions are the game's. */
    public void check(boolean inPlay) {
        sweep.check();
        tab.resize(touch ? 320 : 1280, touch ? 640 : 720, 1);
        findings.addAll(Axe.seriousFindings(tab, "#" + tab.screen()));
        if (LayoutSweep.THOROUGH && !inPlay) {
            findings.addAll(MenuWalk.unreached(tab));
            tab.resize(touch ? 667 : 400, touch ? 331 : 400, 1);
            findings.addAll(MenuWalk.unreached(tab));
        }
    }

    public List<Object> findings() {
        return Stream.concat(findings.stream(), sweep.faults().stream())
                .distinct()
                .toList();
    }
}
