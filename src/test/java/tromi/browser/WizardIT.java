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
import java.util.Map;
import java.util.zip.DeflaterOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import tromi.Fixtures;
import tromi.browser.rig.Axe;
import tromi.browser.rig.PageTest;
import tromi.browser.rig.Puppeteer;
import tromi.browser.rig.Roles;
import tromi.browser.rig.Site;
import tromi.browser.rig.Slow;
import tromi.browser.rig.Tab;
import tromi.play.share.LinkFormat;
import tromi.play.wizard.Step;

class WizardIT extends PageTest {
    private static final String FIXTURE = "wizard/saves-version-1.json";
    private static final String MARKUP = "<img src=x><b>Well</b>";
    private static final String SAVES = "return JSON.stringify(Object.entries(localStorage).sort())";

    @Test
    void aModeMadeHereIsPlayedFromItsLinkInAFreshProfile() throws IOException {
        Puppeteer puppeteer = new Puppeteer(tab);
        tab.open(site.game() + "#/wizard");
        tab.clickButton("Tromi");
        tab.focus("slider", "Width");
        tab.press("ArrowLeft", "ArrowLeft", "ArrowLeft", "ArrowLeft");
        assertThat(columnsDrawn()).isCloseTo(6, within(0.01));
        tab.clickButton("Moves");
        choose("Hard drop", "Locking");
        tab.clickButton("Goal");
        choose("Goal", "Pieces");
        typeInto("Ends at", "3");
        tab.clickButton("Try it");
        dropThreePieces(puppeteer);
        tab.clickButton("Back");
        assertThat(tab.focused()).isEqualTo("Try it");

        tab.clickButton("Next");
        typeInto("Name", MARKUP);
        saveOnLastStep();
        tab.clickButton("Copy link");
        tab.await("the link", () -> tab.focused().equals("Link"));
        String link = tab.find("textbox", "Link").getDomProperty("value");
        assertThat(link).startsWith(site.game() + "#mode=1.");

        try (Site fresh = new Site()) {
            tab.command(
                    "Storage.clearDataForOrigin",
                    Map.of("origin", fresh.game().replaceAll("/games.*", ""), "storageTypes", "local_storage"));
            tab.open(link.replace(site.game(), fresh.game()));
            awaitOffer(MARKUP);
            assertThat(tab.text(Tab.part("offer-summary"))).contains("3 pieces", "6 ");
            assertThat(tab.run("return location.hash")).isEqualTo(link.replace(site.game(), ""));
            assertThat(tab.number("localStorage.length")).isZero();
            tab.press("Enter");
            assertThat(columnsDrawn()).isCloseTo(6, within(0.01));
            dropThreePieces(puppeteer);
            assertThat(tab.text("#results [data-stat=pieces]")).isEqualTo("3");
            assertThat(tab.text(Tab.part("mode"))).isEqualToIgnoringCase(MARKUP);
        }
    }

    @Test
    @Slow
    void aSavedModeIsEditedCopiedResetExportedDeletedAndImported(@TempDir Path downloads) throws IOException {
        openWithSaves(FIXTURE, "#/modes");
        tab.clickButton("Edit Narrow café", "Pieces");
        choose("Shapes", "Pentominoes");
        tab.clickButton("Field");
        typeInto("Width", "4");
        tab.clickButton("Try it");
        assertThat(tab.text(Tab.part("step-field"))).contains("must be at least 5 columns wide");
        tab.clickButton("Reset Width");

        tab.open(site.add("/elsewhere", "<!DOCTYPE html>"));
        tab.open(site.game() + "#/wizard");
        assertThat(tab.text("#wizard")).contains("Narrow café", "not saved");
        tab.clickButton("Continue editing", "Save changes", "Save", "Make a copy");
        typeInto("Name", "Narrow 2");
        tab.clickButton("Save changes", "Speed");
        choose("Speed preset", "20G Japanese");
        tab.clickButton("Save");
        assertThat(tab.text(Tab.part("summary"))).contains("20G");
        tab.clickButton("Reset all rules");
        tab.afterAPause(() -> tab.press("Enter"));
        assertThat(tab.text(Tab.part("summary"))).contains("Pentominoes", "6 ").doesNotContain("20G");

        tab.command("Browser.setDownloadBehavior", Map.of("behavior", "allow", "downloadPath", downloads.toString()));
        tab.clickButton("Export file");
        Path file = downloads.resolve("narrow-2.tromi-mode.json");
        tab.await("the download", () -> file.toFile().length() > 0);
        String address = (String) tab.run("return location.hash");
        tab.clickButton("Delete");
        assertThat(savedNames()).containsExactlyInAnyOrder("Narrow café", "Narrow 2");
        tab.afterAPause(() -> tab.clickButton("Really delete?"));
        assertThat(savedNames()).containsExactly("Narrow café");
        assertThat(tab.text(Tab.part("status"))).isEqualTo("The mode is deleted.");

        importFile(file);
        awaitOffer("Narrow 2");
        tab.reload();
        assertThat(tab.text(Tab.part("offer-records"))).contains("the same rules as “Narrow café”");
        tab.clickButton("Save");
        assertThat(savedNames()).containsExactlyInAnyOrder("Narrow café", "Narrow 2");

        tab.goTo(address);
        assertThat(tab.text("body")).contains("This browser does not have that mode.");
    }

    @Test
    void aReloadAndForwardReturnToTheDraftAndBackAsksAboutIt() {
        tab.open(site.game() + "#/wizard");
        tab.clickButton("Modern", "Pieces");
        tab.reload();
        assertThat(tab.shows("heading", "My Modern")).isTrue();
        assertThat(tab.shows("img", "The piece in hold")).isTrue();
        tab.flipSwitch("Hold");
        tab.reload();
        assertThat(tab.focused()).isEqualTo("Pieces, changed");
        assertThat(tab.shows("img", "The piece in hold")).isFalse();

        tab.back();
        assertThat(tab.shows("heading", "Save your changes?")).isTrue();
        tab.forward();
        assertThat(tab.focused()).isEqualTo("Pieces, changed");
        tab.press("Escape");
        tab.clickButton("Discard");
        assertThat(tab.shows("heading", "Make a mode")).isTrue();
        tab.reload();
        assertThat(tab.shows("heading", "Make a mode")).isTrue();
        assertThat(savedNames()).isEmpty();
    }

    @Test
    @Slow
    void badLinksAndFilesChangeNothingAndEveryViewPassesAxe(@TempDir Path folder) throws IOException {
        openWithSaves(FIXTURE);
        Object saves = tab.run(SAVES);
        String link = Fixtures.text("wizard/link-version-1.txt").trim().replaceAll(".*#", "#");
        String tooWide = "{\"version\": 1, \"field\": {\"width\": 11}}";
        assertRefused(link.substring(0, link.length() - 8), "cut off or damaged");
        assertRefused(link.replace("=1.", "=2."), "newer Tromi");
        assertRefused(linkTo(" ".repeat(2_000_000)), "at most 64 KB");
        assertRefused(linkTo(tooWide), "\"field.width\" must be a whole number from 4 to 10");
        importFile(Files.writeString(folder.resolve("wide.json"), tooWide));
        awaitStatus("could not be imported. The value of \"field.width\"");
        assertAccessible();

        tab.focus("textbox", "A link, or the text of a mode file");
        tab.command("Input.insertText", Map.of("text", link.replaceAll("(.{60})", "$1\n> ") + "."));
        tab.press("Enter");
        awaitOffer("Narrow café");
        assertAccessible();
        tab.clickButton("Edit");
        tab.resize(360, 640, 1);
        for (Step step : Step.values()) {
            tab.clickButton(step.title());
            assertAccessible();
            WebElement pane = tab.element(Tab.part("pane"));
            assertThat(pane.getDomProperty("scrollWidth")).isEqualTo(pane.getDomProperty("clientWidth"));
        }
        assertThat(tab.run(SAVES)).isEqualTo(saves);
    }

    private void choose(String question, String choice) {
        tab.find("group", question)
                .findElement(By.xpath("button[.='" + choice + "']"))
                .click();
    }

    private void typeInto(String box, String text) {
        tab.find("textbox", box).sendKeys(Keys.chord(Keys.CONTROL, "a") + text);
    }

    /** The step's tab has the same name, and comes first. */
    private void saveOnLastStep() {
        ((WebElement) ((List<?>) tab.run(Roles.FIND, "button", "Save")).get(1)).click();
    }

    /** Of a field of 20 rows. */
    private double columnsDrawn() {
        WebElement field = tab.find("img", "The field");
        return 20
                * Double.parseDouble(field.getDomProperty("width"))
                / Double.parseDouble(field.getDomProperty("height"));
    }

    private void awaitOffer(String name) {
        tab.await("the offer", () -> tab.shows("heading", name));
        assertThat(tab.focused()).isEqualTo("Play");
    }

    private void awaitStatus(String text) {
        tab.await(text, () -> tab.text(Tab.part("status")).contains(text));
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
        tab.clickButton("Import a file");
        tab.element("#file-picker").sendKeys(file.toString());
    }

    private List<String> savedNames() {
        return ((List<?>) tab.run(
                        "return Object.values(localStorage).flatMap(text => JSON.parse(text).mode?.name ?? [])"))
                .stream().map(String::valueOf).toList();
    }

    private void assertRefused(String fragment, String reason) {
        tab.goTo(fragment);
        awaitStatus(reason);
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
