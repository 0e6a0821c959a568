package tromi.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tromi.Fixtures;
import tromi.Histories;
import tromi.browser.rig.Axe;
import tromi.browser.rig.PageTest;
import tromi.browser.rig.Site;

class RecordsIT extends PageTest {
    private static final String MARKUP = "=<b>\"x\"</b>";

    @TempDir
    Path folder;

    @BeforeEach
    void stillTheLandscapeAndCatchDownloads() {
        tab.emulate("prefers-reduced-motion", "reduce");
        tab.beforeEachPage("""
                const makeAddress = URL.createObjectURL;
                URL.createObjectURL = blob => makeAddress(window.lastBlob = blob);
                HTMLAnchorElement.prototype.click = function () { window.download = {name: this.download, blob: lastBlob}; };
                HTMLInputElement.prototype.click = () => {};
                """);
    }

    @Test
    void tablesAndProfilesShowTheGamesAndAccountsCanBeRenamedExportedAndDeleted() {
        openWithSaves("saves/version-1.json");
        tab.run("Object.assign(localStorage, arguments[0])", Histories.of("long", "Bea", 100));
        tab.reload();
        enterRecords();
        assertThat(tab.number("document.querySelectorAll('#records-best tr').length"))
                .isEqualTo(10);
        tab.click("#records-modes button:nth-child(2)");
        assertThat(tab.text("#records-best")).contains("林檎", "500,050", "No replay");
        assertAccessible();

        tab.click("#records-tab-tables");
        tab.press("ArrowRight", "Enter");
        assertThat(tab.text(".profile-head")).contains("Ana", "9 kyu", "320,000");
        assertThat(tab.spokenName("#profile-plot")).contains("2 games", "latest 40,004", "mean 180,002");
        assertThat(tab.text("#profile-grades")).contains("Up to 9 kyu", "Began at 19 kyu");
        tab.click("#profile-rename");
        tab.type("bea");
        tab.press("Enter");
        assertThat(tab.text("#profile-rename-hint")).contains("taken");
        tab.press("Escape", "Enter");
        tab.type(MARKUP);
        tab.press("Enter");
        assertThat(tab.text("#profile-name")).isEqualTo(MARKUP);
        assertThat(tab.run("return document.querySelector('#records b')")).isNull();
        tab.click("#profile-csv");
        assertThat(downloaded()).startsWith("\uFEFFDate,").contains("\"'=<b>\"\"x\"\"</b>\",\"Tromi\",finished,320000");

        tab.click("#profile-players button:last-child");
        assertThat(tab.text("#profile-quad-rate strong")).matches("49%|50%");
        tab.click("#profile-delete");
        assertThat(tab.text("#profile-delete-what")).contains("Bea", "100 games");
        assertAccessible();
        tab.press("Enter");
        assertThat(tab.text("#profile-games")).isEqualTo("100");
        tab.click("#profile-delete");
        tab.click("#profile-delete-yes");
        assertThat(tab.number("Object.keys(localStorage).filter(key => key.startsWith('tromi.game.')).length"))
                .isEqualTo(3);
        tab.press("Escape");
        assertThat(tab.text("#title-name")).isEqualTo(MARKUP);
    }

    @Test
    void aBackupMovesEverythingToAFreshOriginAfterAPreview() throws IOException {
        tab.open(site.game());
        enterRecords();
        assertThat(tab.text("#records-none")).contains("No records yet");
        tab.click("#records-tab-backup");
        choose("{\"format\":\"tromi-backup\",\"version\":2}");
        tab.await("the refusal", () -> tab.text("#records-status").contains("newer Tromi"));
        importWithPreview(Fixtures.text("saves/backup-version-1.json"));
        tab.click("#backup-save");
        String backup = downloaded();
        Object saves = tab.run("return {...localStorage}");

        try (Site elsewhere = new Site()) {
            tab.open(elsewhere.game());
            tab.run("localStorage.clear()");
            tab.reload();
            enterRecords();
            tab.click("#records-tab-backup");
            importWithPreview(backup);
            assertThat(tab.run("return {...localStorage}")).isEqualTo(saves);
            choose(backup);
            tab.await("the preview", () -> tab.text("#backup-verdict").contains("nothing to add"));
            assertAccessible();

            tab.click("#records-tab-profile");
            tab.click("#profile-recent button");
            assertThat(tab.screen()).isEqualTo("viewer");
            tab.press("Escape");
            assertThat(tab.run("return document.activeElement.textContent")).isEqualTo("Watch");
            tab.press("Escape");
            assertThat(tab.text("#title-who")).contains("Ana", "9 kyu");
        }
    }

    private void enterRecords() {
        tab.click("#title-records");
        tab.await("the records", () -> tab.screen().equals("records"));
    }

    private void importWithPreview(String backup) throws IOException {
        choose(backup);
        tab.await("the preview", () -> tab.text("#backup-changes").contains("5 games, at 9 kyu"));
        assertThat(tab.number("localStorage.length")).isZero();
        tab.click("#backup-yes");
        assertThat(tab.text("#records-status")).isEqualTo("The backup is imported.");
    }

    private void choose(String text) throws IOException {
        tab.click("#backup-choose");
        tab.element("#file-picker")
                .sendKeys(Files.writeString(Files.createTempFile(folder, "backup", ".json"), text)
                        .toString());
    }

    private String downloaded() {
        return (String)
                tab.run(
                        "return download.blob.arrayBuffer().then(bytes => new TextDecoder('utf-8', {ignoreBOM: true}).decode(bytes))");
    }

    private void assertAccessible() {
        tab.resize(360, 720, 1);
        assertThat(tab.number("records.scrollWidth - records.clientWidth")).isZero();
        tab.resize(1280, 720, 1);
        assertThat(Axe.findings(tab, "#records")).isEmpty();
    }
}
