package tromi.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tromi.Fixtures;
import tromi.browser.rig.PageTest;
import tromi.browser.rig.Puppeteer;
import tromi.browser.rig.Tab;
import tromi.rules.Modes;

class LanguageIT extends PageTest {
    @Test
    void aVisitorGetsTheirBrowsersLanguageAloneTypesANameThroughAnInputMethodAndCanChooseAnother() {
        tab.beforeEachPage("Object.defineProperty(navigator, 'languages', {value: ['zh-TW', 'ja-JP', 'en']})");
        tab.open(site.game() + "#/player");
        awaitLanguage("ja");
        assertThat(site.requests())
                .filteredOn(path -> path.contains("/text-"))
                .singleElement()
                .asString()
                .contains("/text-ja-");

        tab.command("Input.imeSetComposition", Map.of("text", "みお", "selectionStart", 2, "selectionEnd", 2));
        tab.key("rawKeyDown", "Enter", Map.of("windowsVirtualKeyCode", 229));
        tab.command("Input.insertText", Map.of("text", "美緒"));
        tab.keyUp("Enter");
        assertThat(tab.screen()).as("after the Enter that ends a composition").isEqualTo("player");
        tab.press("Enter");
        tab.goTo("#/");
        assertThat(tab.text("#title")).contains("美緒", "19級");

        tab.goTo("#/language");
        tab.clickButton("Deutsch");
        awaitLanguage("de");
        tab.goTo("#/wizard/tromi");
        assertThat(tab.text("#wizard")).contains("Breite", "Spalten");
        tab.goTo("#/player");
        assertThat(tab.element("#player").getDomProperty("innerHTML")).contains("26.666");
    }

    @Test
    void numbersAreWrittenAsInTheBrowsersOwnCountryIfItSpeaksTheLanguage() {
        tab.beforeEachPage("Object.defineProperty(navigator, 'languages', {value: ['es-MX']})");
        openWithSaves("saves/replays-version-1.json", "#/modes");
        awaitLanguage("es");
        assertThat(tab.text("#modes")).contains("Récord 2,945");

        tab.open(site.game() + "?lang=de#/modes");
        awaitLanguage("de");
        assertThat(tab.text("#modes")).contains("2.945");
        tab.pasteText(Fixtures.replay(Modes.TROMI));
        tab.awaitScreen("replay");
        assertThat(tab.text(Tab.part("length"))).matches(".*\\d:\\d\\d,\\d\\d");
    }

    @Test
    void aMissingSentenceIsEnglishAndTheOfflineFileHasEveryLanguage() throws IOException {
        Path script = scriptOf("de");
        site.add(
                "/games/tromi/" + script.getFileName(),
                Files.readString(script).replace("\"settings.music\":", "\"gone\":"));
        tab.open(site.game() + "?lang=DE_at#/settings");
        awaitLanguage("de");
        assertThat(tab.text("#settings")).contains("Effekte", "Music").doesNotContain("Musik");

        tab.open(Path.of("target/tromi.html").toUri() + "?lang=ja#/settings");
        assertThat(tab.text("#settings")).contains("効果音");
        assertThat(tab.number("performance.getEntriesByType('resource').length"))
                .isZero();
    }

    @Test
    void aLanguageThatNeverArrivesGivesWayToEnglishAndSaysSo() {
        new Puppeteer(tab);
        // Left without its address, the script neither loads nor fails, as on a stalled connection.
        tab.beforeEachPage("HTMLScriptElement.prototype.setAttribute = () => {}");
        tab.open(site.game() + "?lang=de#/settings");
        assertThat(tab.text("body")).doesNotContain("Music", "Musik");
        tab.run("ringTimers()");
        tab.awaitScreen("settings");
        assertThat(tab.text("#settings")).contains("Music");
        assertThat(tab.text("#notice")).contains("Deutsch");
    }

    @Test
    void afterOneVisitTheVisitorsLanguageAloneIsKeptForOfflinePlay() throws IOException {
        allowServiceWorker();
        tab.open(site.game() + "?lang=ja");
        String kept = "return caches.match(arguments[0]).then(Boolean)";
        String japanese = scriptOf("ja").getFileName().toString();
        tab.await("the language to be kept", () -> (Boolean) tab.run(kept, japanese));
        assertThat(tab.run(kept, scriptOf("de").getFileName().toString())).isEqualTo(false);
        site.close();
        tab.open(site.game() + "?lang=ja&again#/settings");
        awaitLanguage("ja");
        assertThat(tab.text("#settings")).contains("効果音");
    }

    private void awaitLanguage(String tag) {
        tab.await(tag, () -> (Boolean) tab.run(
                "return document.documentElement.lang === arguments[0] && !!document.querySelector('.screen:not([hidden])')",
                tag));
    }

    private static Path scriptOf(String tag) throws IOException {
        try (Stream<Path> files = Files.list(Path.of("target/dist"))) {
            return files.filter(file -> file.getFileName().toString().startsWith("text-" + tag + "-"))
                    .findFirst()
                    .orElseThrow();
        }
    }
}
