package tromi.speed;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import tromi.browser.rig.Build;
import tromi.browser.rig.Site;
import tromi.browser.rig.Tab;

/** A fresh tab on a fresh origin, with nothing held back: the page as a player gets it. */
final class Stand implements AutoCloseable {
    final Tab tab = new Tab();
    final Site site;

    Stand() {
        try {
            site = new Site();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    void openTitle(Build build) {
        tab.open(build.game(site));
        tab.awaitScreen("title");
    }

    void awaitLandscape() {
        tab.await("the landscape", () -> tab.element("#backdrop").getDomAttribute("data-level") != null);
    }

    /** Starts a game of Tromi with real keys, which also starts the music, once the landscape is painted. */
    void signIn() {
        awaitLandscape();
        tab.goTo("#/player");
        tab.type("Ana");
        tab.press("Enter", "Enter");
    }

    /** Unlike {@link Tab#run}, for which ChromeDriver keeps 68 bytes in the page's heap each time. */
    Object evaluate(String promise) {
        Map<String, Object> answer =
                tab.command("Runtime.evaluate", Map.of("expression", promise, "awaitPromise", true));
        assertThat(answer).doesNotContainKey("exceptionDetails");
        return ((Map<?, ?>) answer.get("result")).get("value");
    }

    void slowDown() {
        tab.command("Emulation.setCPUThrottlingRate", Map.of("rate", 4));
    }

    /** The milliseconds of its own thread's time that the page spends in tasks during an action. */
    double taskMillis(Runnable action) {
        tab.command("Performance.enable", Map.of("timeDomain", "threadTicks"));
        double before = tab.metric("TaskDuration");
        action.run();
        return 1000 * (tab.metric("TaskDuration") - before);
    }

    @Override
    public void close() {
        List<String> errors = tab.errors();
        tab.close();
        site.close();
        assertThat(errors).isEmpty();
    }
}
