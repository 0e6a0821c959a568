package tromi.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tromi.browser.rig.PageTest;

class OfflineIT extends PageTest {
    private static final String PATH = "/games/tromi/";
    private static final String WORKER = "(await navigator.serviceWorker.getRegistration())";

    @BeforeEach
    void visitOnce() {
        allowServiceWorker();
        tab.open(site.game());
        tab.await("the service worker", () -> holds("navigator.serviceWorker.controller !== null"));
    }

    @Test
    void afterOneVisitItIsInstallableAndAllOfItStartsWithNoServer() {
        assertThat(tab.command("Page.getAppManifest", Map.of()).get("errors"))
                .asString()
                .isEqualTo("[]");
        assertThat(tab.command("Page.getInstallabilityErrors", Map.of()).get("installabilityErrors"))
                .asString()
                .doesNotContain("manifest", "icon", "start-url");
        site.close();

        tab.open(site.game() + "index.html?from=a-bookmark");
        allowDemo();
        tab.await("the bot's script", () -> holds("'thinker' in window"));
        tab.click("#title-records");
        assertThat(tab.screen()).isEqualTo("records");
        tab.open(site.game());
        signIn("Ada");
        assertThat(tab.screen()).isEqualTo("play");
    }

    @Test
    void anUpdateArrivesWholeAndWaitsUntilTheGameIsLeft() throws IOException {
        String first = release();
        signIn("Ada");

        upload("sw.js", first, "0123456789abcdef");
        assertThat(updated()).as("with the page not yet uploaded").isEqualTo("redundant");

        upload("index.html", first, "0123456789abcdef");
        assertThat(updated()).isEqualTo("installed");
        assertThat(tab.screen()).isEqualTo("play");
        assertThat(answer("(await (await fetch('./')).text()).includes('" + first + "')"))
                .isEqualTo(true);

        String elsewhere = site.add("/elsewhere.html", "<link rel=icon href=data:,>");
        tab.open(elsewhere);
        tab.await(
                "the old release to go",
                () -> answer("(await caches.keys()).join()").toString().matches("[^,]*abcdef"));
        site.close();
        tab.open(site.game());
        assertThat(release()).isEqualTo("0123456789abcdef");
    }

    @Test
    void theSiteOffersTheOneFileGame(@TempDir Path downloads) {
        tab.command("Browser.setDownloadBehavior", Map.of("behavior", "allow", "downloadPath", downloads.toString()));
        tab.click("#title-settings");
        tab.click("#settings-offline");
        Path saved = downloads.resolve("tromi.html");
        tab.await("the download", () -> Files.exists(saved));
        assertThat(saved).hasSameBinaryContentAs(Path.of("target/tromi.html"));
        assertThat(tab.element("#offline-address").getDomProperty("value")).isEqualTo(site.game() + "tromi.html");

        tab.open(saved.toUri().toString());
        tab.click("#title-settings");
        assertThat(tab.element("#settings-offline").isDisplayed()).isFalse();
        assertThat(tab.number("performance.getEntriesByType('resource').length"))
                .isZero();
    }

    private String release() {
        return tab.element("#game-script").getDomAttribute("data-release");
    }

    private void upload(String file, String oldRelease, String newRelease) throws IOException {
        String text = Files.readString(Path.of("target/dist", file));
        site.add(PATH + file.replace("index.html", ""), text.replace(oldRelease, newRelease));
    }

    /** Looks for a new release, and returns the state that its worker ends in. */
    private Object updated() {
        return answer("""
                await new Promise(async done => {
                  const next = (await %s.update()).installing;
                  next.onstatechange = () => done(next.state);
                })""".formatted(WORKER));
    }

    private boolean holds(String condition) {
        return tab.run("return " + condition).equals(true);
    }

    private Object answer(String expression) {
        return tab.run("return (async () => " + expression + ")()");
    }
}
