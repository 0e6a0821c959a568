package tromi.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static tromi.browser.rig.Tab.part;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tromi.Fixtures;
import tromi.browser.rig.PageTest;
import tromi.browser.rig.Slow;
import tromi.browser.rig.Tab;

class OfflineIT extends PageTest {
    private static final String PATH = "/games/tromi/";
    private static final String UPDATE = "Update to the new version";
    private static final String WORKER = "(await navigator.serviceWorker.getRegistration())";

    private void visitOnce() {
        allowServiceWorker();
        tab.open(site.game());
        tab.await("the service worker", () -> holds("navigator.serviceWorker.controller !== null"));
    }

    @Test
    void afterOneVisitItIsInstallableAndAllOfItStartsWithNoServer() {
        visitOnce();
        assertThat(tab.command("Page.getAppManifest", Map.of()).get("errors"))
                .asString()
                .isEqualTo("[]");
        assertThat(tab.command("Page.getInstallabilityErrors", Map.of()).get("installabilityErrors"))
                .asString()
                .doesNotContain("manifest", "icon", "start-url");
        site.close();

        tab.open(site.game() + "index.html?from=a-bookmark");
        allowDemo();
        tab.await("the bot's script", () -> holds("'tromiWorker' in window"));
        tab.clickButton("Boards");
        assertThat(tab.screen()).isEqualTo("records");
        tab.open(site.game());
        signIn("Ada");
        assertThat(tab.screen()).isEqualTo("play");
    }

    @Test
    void anUpdateArrivesWholeAndWaitsUntilTheGameIsLeft() throws IOException {
        visitOnce();
        String first = release();
        signIn("Ada");

        upload("sw.js", first, "fedcba9876543210");
        assertThat(updated()).as("with the page not yet uploaded").isEqualTo("redundant");

        upload("index.html", first, "fedcba9876543210");
        assertThat(updated()).isEqualTo("installed");
        assertThat(tab.screen()).isEqualTo("play");
        assertThat(answer("(await (await fetch('./')).text()).includes('" + first + "')"))
                .isEqualTo(true);

        String elsewhere = site.add("/elsewhere.html", "<link rel=icon href=data:,>");
        tab.open(elsewhere);
        tab.await(
                "the old release to go",
                () -> answer("(await caches.keys()).join()").toString().matches("[^,]*543210"));
        site.close();
        tab.open(site.game());
        assertThat(release()).isEqualTo("fedcba9876543210");
    }

    /** The worker is the released one. Its page is a stand-in, with the release's name that the worker looks for. */
    @Test
    void aPlayerWithTheReleasedServiceWorkerGetsThisReleaseWhole() throws IOException {
        String released = Fixtures.text("offline/sw-version-1.js");
        site.add(PATH + "sw.js", released);
        site.add(
                PATH,
                "<link rel=icon href=data:,><script>navigator.serviceWorker.register('sw.js')</script>"
                        + released.replaceAll("(?s).*RELEASE = (\"\\w+\").*", "$1"));
        allowServiceWorker();
        tab.open(site.game());
        tab.await("the released worker", () -> holds("navigator.serviceWorker.controller !== null"));

        upload("sw.js", "", "");
        upload("index.html", "", "");
        assertThat(updated()).isEqualTo("installed");
        tab.open(site.add("/elsewhere.html", "<link rel=icon href=data:,>"));
        tab.await(
                "the old release to go",
                () -> answer("(await caches.keys()).length").equals(1L));

        site.close();
        tab.open(site.game() + "#/bot");
        tab.clickButton("Full strength", "Watch the bot");
        tab.await(
                "the bot's first lock", () -> tab.text(Tab.figure("efficiency")).matches("\\d\\.\\d\\d"));
    }

    @Test
    @Slow
    void theSiteOffersTheOneFileGame(@TempDir Path downloads) {
        visitOnce();
        tab.command("Browser.setDownloadBehavior", Map.of("behavior", "allow", "downloadPath", downloads.toString()));
        tab.clickButton("Settings");
        tab.clickButton("Save offline copy", "Download the file");
        Path saved = downloads.resolve("tromi.html");
        tab.await("the download", () -> Files.exists(saved));
        assertThat(saved).hasSameBinaryContentAs(Path.of("target/tromi.html"));
        assertThat(tab.element(part("address")).getDomProperty("value")).isEqualTo(site.game() + "tromi.html");

        tab.open(saved.toUri().toString());
        tab.clickButton("Settings");
        assertThat(tab.shows("button", "Save offline copy")).isFalse();
        assertThat(tab.number("performance.getEntriesByType('resource').length"))
                .isZero();
    }

    @Test
    @Slow
    void anUpdateIsOfferedBetweenGamesAndATabThatStaysBehindKeepsItsScript() throws IOException {
        visitOnce();
        String first = release();
        String script = tab.element("#game-script").getDomAttribute("data-worker");
        assertThat(tab.shows("button", UPDATE)).isFalse();
        signIn("Ada");
        for (String file : List.of("sw.js", "index.html")) {
            String text = Files.readString(Path.of("target/dist", file));
            site.add(
                    PATH + file.replace("index.html", ""),
                    text.replace(first, "abcdef").replace(script, "worker-new.js"));
        }
        site.add(PATH + script, "deleted by the host");
        assertThat(updated()).isEqualTo("installed");
        assertThat(tab.shows("button", UPDATE)).as("during a game").isFalse();

        try (Tab other = new Tab()) {
            other.open(site.game() + "#/");
            other.await("the offer", () -> other.shows("button", UPDATE));
            other.clickButton(UPDATE);
            other.await(
                    "the new release",
                    () -> "abcdef".equals(other.run("return document.getElementById('game-script')?.dataset.release")));
            other.awaitScreen("title");
            assertThat(other.shows("button", UPDATE)).isFalse();
        }

        assertThat(release()).isEqualTo(first);
        tab.goTo("#/bot");
        tab.clickButton("Full strength", "Watch the bot");
        tab.await("the old release’s script", () -> holds("'tromiWorker' in window"));
        tab.goTo("#/");
        tab.clickButton(UPDATE);
        tab.await(
                "the new release", () -> holds("document.getElementById('game-script')?.dataset.release === 'abcdef'"));

        tab.open(site.add("/elsewhere.html", "<link rel=icon href=data:,>"));
        tab.open(site.game());
        tab.await(
                "the old release to go",
                () -> answer("(await caches.keys()).length").equals(1L));
    }

    @Test
    void withoutTheFileOrANetworkNothingIsSaidToBeSaved() {
        tab.open(site.game() + "#/offline");
        site.add(PATH + "tromi.html", "<h1>Sign in to this network</h1>");
        tab.clickButton("Download the file");
        tab.await("the refusal", () -> tab.text(part("status")).contains("nothing was saved"));
        site.close();
        tab.clickButton("Download the file");
        tab.await("the failure", () -> tab.text(part("status")).contains("could not be downloaded"));
        assertThat(tab.errors()).allMatch(error -> error.contains("tromi.html"));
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
