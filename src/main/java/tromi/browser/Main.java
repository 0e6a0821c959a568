package tromi.browser;

import tromi.browser.screens.App;
import tromi.browser.storage.BrowserHost;
import tromi.browser.storage.LocalStore;
import tromi.player.Host;
import tromi.player.store.Archive;

/** The page's entry point. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        Host host = new BrowserHost();
        Archive archive = new Archive(new LocalStore());
        new App(host, archive).open();
    }
}
