package tromi.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static tromi.browser.rig.Tab.part;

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

    private static final String SAVES = "return {...localStorage, 'tromi.backup-reminder': ''}";

    @TempDir
    Path folder;

    @BeforeEach
    void stillTheLandscapeAndCatchDownloads() {
        tab.emulate("prefers-reduced-motion", "reduce");
        tab.catchDownloads();
    }

    @Test
    void tablesAndProfilesShowTheGamesAndAccountsCanBeRenamedExportedAndDeleted() {
        openWithSaves("saves/version-1.json", "#/records");
        tab.run("Object.assign(localStorage, arguments[0])", Histories.of("long", "Bea", 100));
        tab.reload();

        assertThat(tab.number("document.querySelectorAll('#records [data-ref=best] tbody tr').length"))
                .isEqualTo(10);
        tab.clickButton("20G training");
        assertThat(tab.text(part("best"))).contains("林檎", "500,050", "No replay");
        assertAccessible();

        tab.focus("button", "Profile");
        tab.press("Enter");
        assertThat(tab.text(".profile-head")).contains("Ana", "9 kyu", "320,000");
        assertThat(tab.spokenName(part("profile-plot"))).contains("2 games", "latest is 40,004", "mean is 180,002");
        assertThat(tab.text(part("profile-grades"))).contains("Up to 9 kyu", "Started at 19 kyu");
        tab.clickButton("Rename");
        tab.type("bea");
        tab.press("Enter");
        assertThat(tab.text(part("profile-rename-hint"))).contains("taken");
        tab.press("Escape", "Enter");
        tab.type(MARKUP);
        tab.press("Enter");
        assertThat(tab.text(part("profile-name"))).isEqualTo(MARKUP);
        assertThat(tab.run("return document.querySelector('#records b')")).isNull();
        tab.clickButton("Export as CSV");
        assertThat(tab.downloaded())
                .startsWith("\uFEFFDate,")
                .contains("\"'=<b>\"\"x\"\"</b>\",\"Tromi\",finished,320000");

        tab.clickButton("Bea");
        assertThat(tab.text(part("profile-trends"))).containsPattern("Quad rate\\s+(49|50)%");
        tab.clickButton("Delete player");
        assertThat(tab.text(part("profile-delete-what"))).contains("Bea", "100 games");
        assertAccessible();
        tab.press("Enter");
        assertThat(tab.text(part("profile-games"))).isEqualTo("100");
        tab.clickAndConfirm("Delete player", "Delete permanently");
        tab.await("the end of it", () -> tab.text(part("status")).equals("Deleted “Bea”."));
        assertThat(tab.number("Object.keys(localStorage).filter(key => key.startsWith('tromi.game.')).length"))
                .isEqualTo(3);
        tab.press("Escape");
        assertThat(tab.text(part("name"))).isEqualTo(MARKUP);
    }

    @Test
    void aBackupMovesEverythingToAFreshOriginAfterAPreview() throws IOException {
        tab.open(site.game() + "#/records");
        assertThat(tab.text(part("none"))).contains("No records yet");
        tab.clickButton("Backup");
        choose("{\"format\":\"tromi-backup\",\"version\":2}");
        tab.await("the refusal", () -> tab.text(part("status")).contains("newer Tromi"));
        importWithPreview(Fixtures.text("saves/backup-version-1.json"));
        tab.clickButton("Save a backup");
        String backup = tab.downloaded();
        Object saves = tab.run(SAVES);

        try (Site elsewhere = new Site()) {
            tab.open(elsewhere.game());
            tab.run("localStorage.clear()");
            tab.reload();
            tab.goTo("#/records/backup");
            importWithPreview(backup);
            assertThat(tab.run(SAVES)).isEqualTo(saves);
            choose(backup);
            tab.await("the preview", () -> tab.text(part("backup-verdict")).contains("nothing to add"));
            assertAccessible();

            tab.clickButton("Profile");
            tab.clickButton("Watch *");
            assertThat(tab.screen()).isEqualTo("replay");
            tab.press("Escape");
            assertThat(tab.focused()).startsWith("Watch ");
            tab.clickAndConfirm("Delete", "Really?");
            tab.await("the deletion", () -> tab.text(part("status")).equals("The game and its replay were deleted."));
            assertThat(tab.text(part("profile-games"))).isEqualTo("4");
            assertThat(tab.storedReplays()).hasSize(2);
            tab.press("Escape");
            assertThat(tab.text(part("who"))).contains("Ana", "9 kyu");
        }
    }

    @Test
    void theTabIsInTheAddressAndIsNoStepOfTheHistory() {
        openWithSaves("saves/version-1.json");
        tab.clickButton("Boards", "Backup", "Profile");
        tab.awaitAddress("#/records/profile");
        tab.reload();
        assertThat(tab.focused()).isEqualTo("Profile");
        assertThat(tab.text(part("profile-name"))).isEqualTo("Ana");
        tab.back();
        assertThat(tab.screen()).isEqualTo("title");
        tab.forward();
        assertThat(tab.focused()).isEqualTo("Profile");
    }

    private void importWithPreview(String backup) throws IOException {
        choose(backup);
        tab.await("the preview", () -> tab.text(part("backup-changes")).contains("5 games, at 9 kyu"));
        assertThat(tab.number("localStorage.length")).isZero();
        tab.clickButton("Import");
        tab.await("the import", () -> tab.text(part("status")).equals("The backup was imported."));
        assertThat(tab.storedReplays()).hasSize(3);
    }

    private void choose(String text) throws IOException {
        tab.clickButton("Import a backup");
        tab.element("#file-picker")
                .sendKeys(Files.writeString(Files.createTempFile(folder, "backup", ".json"), text)
                        .toString());
    }

    private void assertAccessible() {
        tab.resize(360, 720, 1);
        assertThat(tab.number("records.scrollWidth - records.clientWidth")).isZero();
        tab.resize(1280, 720, 1);
        assertThat(Axe.findings(tab, "#records")).isEmpty();
    }
}
