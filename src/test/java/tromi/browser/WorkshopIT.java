package tromi.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tromi.browser.rig.PageTest;
import tromi.browser.rig.Site;

/** How the second script reaches the page. */
class WorkshopIT extends PageTest {
    @Test
    void itIsFetchedOnceWhenARoomIsOpenedAndAFailedFetchCanBeTriedAgain() {
        tab.open(site.game());
        tab.click("#title-settings");
        assertThat(site.requests()).containsOnly("/games/tromi/");

        tab.command("Network.enable", Map.of());
        tab.command("Network.emulateNetworkConditions", network(false));
        tab.click("#settings-themes");
        tab.await("the notice", () -> tab.text("#notice").contains("could not be fetched"));
        assertThat(tab.screen()).isEqualTo("settings");
        assertThat(tab.errors()).singleElement().asString().contains("workshop-");

        tab.command("Network.emulateNetworkConditions", network(true));
        openThemes();
        tab.press("Escape");
        openThemes();
        assertThat(workshopRequests()).hasSize(1);
    }

    @Test
    void aSandboxedIframeFetchesItAndTheThinkerToo() throws IOException {
        try (Site host = new Site()) {
            tab.open(host.add(
                    "/forum",
                    "<!DOCTYPE html><p>Forum</p><iframe sandbox=allow-scripts width=1000 height=680 src=" + site.game()
                            + "></iframe>"));
            tab.wakeByClicking("p");
            tab.enterFrame();
            tab.click("#title-settings");
            tab.await("the settings", () -> tab.screen().equals("settings"));
            assertThat(workshopRequests()).isEmpty();
            openThemes();
            assertThat(workshopRequests()).hasSize(1);

            tab.press("Escape", "Escape");
            tab.await("the title", () -> tab.screen().equals("title"));
            tab.click("#title-bot");
            tab.await("the bot's room", () -> tab.screen().equals("bot"));
            tab.click("#bot-strength-full");
            tab.click("#bot-watch");
            tab.await("the bot's first lock", () -> tab.text("#hud-efficiency").matches("\\d\\.\\d\\d"));
        }
    }

    /** Served, so that a request would be seen. */
    @Test
    void theOfflineFileHasItInside() throws IOException {
        tab.open(site.add("/tromi.html", Files.readString(Path.of("target/tromi.html"))));
        tab.click("#title-settings");
        openThemes();
        assertThat(site.requests()).containsExactly("/tromi.html");
    }

    private void openThemes() {
        tab.click("#settings-themes");
        tab.await("the themes", () -> tab.screen().equals("themes"));
    }

    private List<String> workshopRequests() {
        return site.requests().stream()
                .filter(path -> path.matches("/games/tromi/workshop-\\p{XDigit}+\\.js"))
                .toList();
    }

    private static Map<String, Object> network(boolean up) {
        return Map.of("offline", !up, "latency", 0, "downloadThroughput", -1, "uploadThroughput", -1);
    }
}
