package tromi.browser.rig;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.BindException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import tromi.Fixtures;

/** A test of the built page. Each gets its own tab and empty storage, and fails if the console shows an error. */
public abstract class PageTest {
    private static int lastPort;

    protected Tab tab;
    protected Site site;

    @BeforeEach
    final void openTab() throws IOException {
        tab = new Tab();
        site = nextSite();
        tab.beforeEachPage(IdleWorkers.HOLD);

        tab.command(
                "Storage.clearDataForOrigin",
                Map.of(
                        "origin",
                        site.game().replaceAll("/games.*", ""),
                        "storageTypes",
                        "local_storage,indexeddb,service_workers,cache_storage"));
    }

    /** At the last test's address, the browser need not compile the page's script again. */
    private static Site nextSite() throws IOException {
        Site next;
        try {
            next = new Site(lastPort);
        } catch (BindException taken) {
            next = new Site();
        }
        lastPort = next.port();
        return next;
    }

    @AfterEach
    final void closeTab() {
        if (tab != null) {
            List<String> errors = tab.errors();
            tab.close();
            site.close();
            assertThat(errors).as("the console's errors").isEmpty();
        }
    }

    /** Opens the game with these saves: a fixture of keys and documents. */
    protected final void openWithSaves(String fixture) {
        openWithSaves(fixture, "");
    }

    /** The same, at a query or a route, such as {@code #/records}. */
    protected final void openWithSaves(String fixture, String address) {
        tab.open(site.add("/blank", "<!DOCTYPE html>"));
        tab.run(
                "Object.entries(JSON.parse(arguments[0])).forEach(([k, v]) => localStorage[k] = JSON.stringify(v))",
                Fixtures.text(fixture));
        tab.open(site.game() + address);
    }

    /** Loads the page afresh, at the title. A reload would keep the screen. */
    protected final void openTitle() {
        tab.open(site.add("/blank", "<!DOCTYPE html>"));
        tab.open(site.game() + "#/");
    }

    /** The same, without the game that was left. */
    protected final void openTitleForANewGame() {
        tab.open(site.add("/blank", "<!DOCTYPE html>"));
        tab.run(
                "Object.keys(localStorage).filter(key => key.startsWith('tromi.playing.')).forEach(key => delete localStorage[key])");
        tab.open(site.game() + "#/");
    }

    /** Pages opened from now on paint landscapes and make sound unasked, as they do for a player. */
    protected final void runEveryWorker() {
        tab.beforeEachPage(IdleWorkers.HOLD_NONE);
    }

    /** Lets this page's worker paint, and waits until this level's landscape has faded in. */
    protected final void awaitLandscape(int level) {
        tab.await("landscape " + level, () -> {
            tab.run(IdleWorkers.START_PAINTER);
            return ("" + level).equals(tab.element("#backdrop").getDomAttribute("data-level"));
        });
    }

    /** Pages opened from now on install the service worker. */
    protected final void allowServiceWorker() {
        tab.beforeEachPage(IdleWorkers.INSTALL);
    }

    /** Lets the bot play behind this page's title. */
    protected final void allowDemo() {
        tab.run(IdleWorkers.START_DEMO);
    }

    /** From the title of a first visit, by way of a name, to a game's count-in. */
    protected final void signIn(String name) {
        tab.goTo("#/player");
        tab.type(name);
        tab.press("Enter");
        if (tab.screen().equals("title")) {
            tab.press("Enter");
        }
    }
}
