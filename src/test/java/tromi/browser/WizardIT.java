package tromi.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.zip.DeflaterOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import tromi.Fixtures;
import tromi.browser.rig.Axe;
import tromi.browser.rig.PageTest;
import tromi.browser.rig.Puppeteer;
import tromi.browser.rig.Site;
import tromi.play.share.LinkFormat;
import tromi.play.wizard.Step;

class WizardIT extends PageTest {
    private static final String MARKUP = "<img src=x><b>Well</b>";
    private static final String SAVES = "return JSON.stringify(Object.entries(localStorage).sort())";

    @Test
    void aModeMadeHereIsPlayedFromItsLinkInAFreshProfile() throws IOException {
        Puppeteer puppeteer = new Puppeteer(tab);
        tab.open(site.game());
        enter("#modes-make");
        tab.click("#wizard-origins [data-mode=tromi]");
        tab.press("ArrowDown", "ArrowLeft", "ArrowLeft", "ArrowLeft", "ArrowLeft");
        tab.click("#wizard-to-moves");
        choose("drops-hard", "Locking");
        tab.click("#wizard-to-goal");
        choose("goal-count", "Pieces");
        typeInto("#wizard-goal-target [type=text]", "3");
        tab.click("#wizard-try");
        dropThreePieces(puppeteer);
        tab.click("#results-title");
        assertThat(tab.focused()).isEqualTo("wizard-try");

        tab.click("#wizard-next");
        typeInto("#wizard-name", MARKUP);
        tab.click("#wizard-keep");
        tab.click("#wizard-share");
        tab.await("the link", () -> tab.focused().equals("wizard-link"));
        String link = tab.element("#wizard-link").getDomProperty("value");
        assertThat(link).startsWith(site.game() + "#mode=1.");

        try (Site fresh = new Site()) {
            tab.command(
                    "Storage.clearDataForOrigin",
                    Map.of("origin", fresh.game().replaceAll("/games.*", ""), "storageTypes", "local_storage"));
            tab.open(link.replace(site.game(), fresh.game()));
            tab.await("the offer", () -> tab.focused().equals("wizard-offer-play"));
            assertThat(tab.text("#wizard-offer-name")).isEqualTo(MARKUP);
            assertThat(tab.text("#wizard-offer-summary")).contains("Place 3 pieces", "6 wide");
            assertThat(tab.number("localStorage.length")).isZero();
            signIn("Ada");
            assertThat(tab.number("stack.width / stack.height * 20")).isCloseTo(6, within(0.01));
            dropThreePieces(puppeteer);
            assertThat(tab.text("#results-pieces")).isEqualTo("3");
            assertThat(tab.text("#results-mode")).isEqualToIgnoringCase(MARKUP);
        }
    }

    @Test
    void aKeptModeIsEditedCopiedResetExportedDeletedAndImported(@TempDir Path downloads) throws IOException {
        openWithSaves("wizard/saves-version-1.json");
        enter("#modes-own [data-icon=change]");
        tab.click("#wizard-to-pieces");
        choose("pieces-set", "Pentominoes");
        tab.click("#wizard-to-field");
        typeInto("#wizard-field-width [type=text]", "4");
        tab.click("#wizard-try");
        assertThat(tab.text("#wizard-field-width")).contains("must be at least 5 wide");
        tab.click("#wizard-field-width .reset");

        tab.reload();
        enter("#modes-make");
        assertThat(tab.text("#wizard-unkept")).contains("Narrow café", "not kept");
        tab.click("#wizard-unkept-edit");
        tab.click("#wizard-keep");
        tab.click("#wizard-to-keep");
        tab.click("#wizard-copy");
        typeInto("#wizard-name", "Narrow 2");
        tab.click("#wizard-keep");
        tab.click("#wizard-to-speed");
        choose("speed-table", "20G Japanese");
        tab.click("#wizard-to-keep");
        assertThat(tab.text("#wizard-summary")).contains("20G");
        tab.click("#wizard-reset");
        tab.press("Enter");
        assertThat(tab.text("#wizard-summary"))
                .contains("Pentominoes", "6 wide")
                .doesNotContain("20G");

        tab.command("Browser.setDownloadBehavior", Map.of("behavior", "allow", "downloadPath", downloads.toString()));
        tab.click("#wizard-export");
        Path file = downloads.resolve("narrow-2.tromi-mode.json");
        tab.await("the download", () -> file.toFile().length() > 0);
        tab.click("#wizard-delete");
        assertThat(keptNames()).containsExactlyInAnyOrder("Narrow café", "Narrow 2");
        tab.click("#wizard-delete");
        assertThat(keptNames()).containsExactly("Narrow café");

        importFile(file);
        tab.await("the offer", () -> tab.focused().equals("wizard-offer-play"));
        assertThat(tab.text("#wizard-offer-records")).contains("the rules of “Narrow café”");
        tab.click("#wizard-offer-keep");
        assertThat(keptNames()).containsExactlyInAnyOrder("Narrow café", "Narrow 2");
    }

    @Test
    void badLinksAndFilesChangeNothingAndEveryViewPassesAxe(@TempDir Path folder) throws IOException {
        openWithSaves("wizard/saves-version-1.json");
        Object saves = tab.run(SAVES);
        String link = Fixtures.text("wizard/link-version-1.txt").trim().replaceAll(".*#", "#");
        String tooWide = "{\"version\": 1, \"field\": {\"width\": 11}}";
        assertRefused(link.substring(0, link.length() - 8), "cut off or damaged");
        assertRefused(link.replace("=1.", "=2."), "newer Tromi");
        assertRefused(linkTo(" ".repeat(2_000_000)), "at most 64 KB");
        assertRefused(linkTo(tooWide), "\"field.width\" must be a whole number from 4 to 10");
        importFile(Files.writeString(folder.resolve("wide.json"), tooWide));
        tab.await("the refusal", () -> tab.text("#wizard-status").contains("was not imported: \"field.width\""));
        assertAccessible();

        typeInto("#wizard-paste", "");
        tab.command("Input.insertText", Map.of("text", link.replaceAll("(.{60})", "$1\n> ") + "."));
        tab.press("Enter");
        tab.await("the offer", () -> tab.text("#wizard-offer-name").equals("Narrow café"));
        assertAccessible();
        tab.click("#wizard-offer-change");
        tab.resize(360, 640, 1);
        for (Step step : Step.values()) {
            tab.click("#wizard-to-" + step.name().toLowerCase(Locale.ROOT));
            assertAccessible();
            assertThat(
                            tab.run(
                                    "const pane = document.getElementById('wizard-pane'); return pane.scrollWidth - pane.clientWidth"))
                    .isEqualTo(0L);
        }
        assertThat(tab.run(SAVES)).isEqualTo(saves);
    }

    private void enter(String door) {
        tab.click("#title-modes");
        tab.click(door);
        tab.await("the wizard", () -> "wizard".equals(tab.screen()));
    }

    private void choose(String question, String choice) {
        tab.element("#wizard-" + question)
                .findElement(By.xpath(".//button[.='" + choice + "']"))
                .click();
    }

    private void typeInto(String box, String text) {
        tab.element(box).sendKeys(Keys.chord(Keys.CONTROL, "a") + text);
    }

    private void dropThreePieces(Puppeteer puppeteer) {
        puppeteer.pass(Puppeteer.COUNT_IN + 1);
        for (int piece = 0; piece < 3; piece++) {
            assertThat(tab.screen()).isEqualTo("play");
            tab.press("Space");
            puppeteer.pass(45);
        }
        puppeteer.pass(300);
        assertThat(tab.screen()).isEqualTo("results");
    }

    private void importFile(Path file) {
        tab.command("Page.setInterceptFileChooserDialog", Map.of("enabled", true));
        tab.click("#wizard-import");
        tab.element("#file-picker").sendKeys(file.toString());
    }

    private List<String> keptNames() {
        return ((List<?>) tab.run(
                        "return Object.values(localStorage).flatMap(text => JSON.parse(text).mode?.name ?? [])"))
                .stream().map(String::valueOf).toList();
    }

    private void assertRefused(String fragment, String reason) {
        tab.open(site.game() + fragment);
        tab.await(
                reason,
                () -> "wizard".equals(tab.screen())
                        && tab.text("#wizard-status").contains(reason));
    }

    private void assertAccessible() {
        assertThat(Axe.findings(tab, "#wizard")).isEmpty();
    }

    private static String linkTo(String file) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream packer = new DeflaterOutputStream(bytes)) {
            packer.write(file.getBytes(StandardCharsets.UTF_8));
        }
        return LinkFormat.MODE.write(bytes.toByteArray());
    }
}
