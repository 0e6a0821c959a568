package tromi.browser.community;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.html.HTMLElement;
import tromi.browser.dom.Display;
import tromi.browser.dom.Dom;
import tromi.browser.dom.Elements;
import tromi.leaderboard.api.ContestRules;
import tromi.play.community.ContestPoller;
import tromi.play.community.ContestText;
import tromi.rules.json.Ascii;

/** Runs a contest's countdown, and its polling, while the page can be seen. */
final class ContestClock {
    private final HTMLElement root;
    private final HTMLElement label;
    private final HTMLElement clock;
    private final Runnable onSecond;
    private @Nullable ContestPoller poller;
    private int timer;

    /** The listener runs every second, to {@link #show} the time. */
    ContestClock(Elements screen, Runnable onSecond) {
        root = screen.root();
        label = screen.get("clock-label");
        clock = screen.get("clock");
        this.onSecond = onSecond;
    }

    void start(ContestPoller next) {
        stop();
        poller = next;
        next.tick();
        timer = Window.setInterval(
                () -> {
                    if (!Display.isHidden()) {
                        next.tick();
                        onSecond.run();
                    }
                },
                1000);
    }

    void stop() {
        Window.clearInterval(timer);
        if (poller != null) {
            poller.stop();
        }
    }

    /** Returns the time by the server's clock. */
    long show(ContestRules rules) {
        long now = Objects.requireNonNull(poller).now();
        root.setAttribute("data-phase", Ascii.idOf(ContestText.Phase.of(rules, now)));
        Dom.updateText(label, ContestText.clockLabel(rules, now));
        Dom.updateText(clock, ContestText.countdown(rules, now));
        return now;
    }
}
