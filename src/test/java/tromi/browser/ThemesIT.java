package tromi.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static tromi.browser.rig.Tab.part;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tromi.Fixtures;
import tromi.browser.rig.Axe;
import tromi.browser.rig.KnownGameTest;
import tromi.browser.rig.Puppeteer;
import tromi.browser.rig.Slow;

class ThemesIT extends KnownGameTest {
    private static final String FILE = Fixtures.text("themes/version-1.json");
    private static final String MARKUP = "<img src=x onerror=alert(1)>";

    @Test
    void aThemeIsMadeSavedAndPlayedIn() {
        openWithSaves("saves/version-1.json");
        tab.clickButton("Settings", "Theme", "Modern");
        assertThat(property("--piece-I")).isEqualTo("#22ccee");

        tab.clickButton("Make your own from this", "T");
        retype("Colour code", "#F00");
        tab.focus("slider", "Hue");
        tab.press("ArrowRight");
        assertThat(property("--piece-T")).isEqualTo("#ff1100");
        tab.clickButton("Reset");
        assertThat(property("--piece-T")).isEqualTo("#b04ce0");
        tab.clickButton("Undo reset", "Background", "Plain");
        tab.press("Escape");
        assertThat(tab.text(part("status"))).isEqualTo("Your changes are not saved yet.");

        tab.back();
        assertThat(property("--piece-T")).as("a draft is only previewed").isEqualTo("#b04ce0");
        tab.reload();
        assertThat(property("--piece-T")).isEqualTo("#b04ce0");
        tab.forward();
        tab.reload();
        assertThat(tab.text(part("status"))).isEqualTo("Your unsaved changes have been restored.");
        assertThat(property("--piece-T")).isEqualTo("#ff1100");
        retype("Name", "Ember");
        tab.clickButton("Save");

        tab.open(site.game());
        startGame(() -> tab.press("Enter"));
        assertThat(colourOfPiece()).isEqualTo("255,17,0");
        assertThat(tab.number("document.querySelectorAll('#backdrop canvas').length"))
                .isZero();

        tab.press("Escape");
        tab.clickButton("Settings");
        tab.flipSwitch("High contrast");
        tab.press("Escape", "Escape");
        puppeteer.pass(Puppeteer.COUNT_IN);
        assertThat(colourOfPiece()).isEqualTo("255,87,72");
        assertThat(tab.element("#play .well").getCssValue("background-color")).isEqualTo("rgba(0, 0, 0, 1)");
    }

    @Test
    @Slow
    void filesGoInAndOutAndTheirWordsStayText(@TempDir Path folder) throws IOException {
        tab.open(site.game() + "#/themes");
        String file = FILE.replace("Harbour", MARKUP).replace("Boats", MARKUP);
        assertThat(importFile(folder.resolve("good.json"), "\uFEFF" + file)).isEqualTo("Imported “" + MARKUP + "”.");
        assertThat(tab.text(part("list") + " [aria-pressed=true]")).isEqualTo(MARKUP);
        assertThat(tab.text(part("about"))).startsWith(MARKUP);

        Object before = tab.run("return {...localStorage}");
        assertThat(importFile(
                        folder.resolve("bad.json"), FILE.replace("80", "180").replace("#66ccdd", "#fff")))
                .isEqualTo(
                        "\"bad.json\" could not be imported. The value of \"field.opacity\" must be a whole number from 0 to 100.");
        for (Charset windows : List.of(Charset.forName("windows-1252"), Charset.forName("x-UTF-16LE-BOM"))) {
            Path other = folder.resolve(windows.name() + ".json");
            assertThat(importFile(Files.writeString(other, FILE.replace("Harbour", "Café"), windows)))
                    .contains(windows.name(), "is not UTF-8");
        }
        assertThat(tab.run("return {...localStorage}")).isEqualTo(before);
        assertThat(property("--piece-I")).isEqualTo("#66ccdd");

        tab.command("Page.setDownloadBehavior", Map.of("behavior", "allow", "downloadPath", folder.toString()));
        tab.clickButton("Export");
        Path exported = folder.resolve("img-src-x-onerror-alert-1.tromi-theme.json");
        tab.await("the download", () -> exported.toFile().length() > 0);
        assertThat(exported).hasContent(file);

        List<Object> findings = new ArrayList<>(Axe.findings(tab, "#themes"));
        tab.resize(360, 640, 1);
        tab.clickButton("Edit");
        for (String panel : List.of("Pieces", "Blocks", "Field", "Background")) {
            tab.clickButton(panel);
            findings.addAll(Axe.findings(tab, "#themes"));
            assertThat(tab.number("themes.scrollWidth")).isEqualTo(tab.number("themes.clientWidth"));
        }
        assertThat(findings).isEmpty();

        tab.press("Escape");
        tab.clickButton("Delete");
        assertThat(tab.text(part("list"))).contains(MARKUP);
        tab.afterAPause(() -> tab.clickButton("Delete?"));
        assertThat(tab.text(part("list"))).doesNotContain(MARKUP);
        assertThat(property("--piece-I")).isEqualTo("#e8393f");
    }

    private void retype(String box, String text) {
        tab.run("arguments[0].focus(); arguments[0].select()", tab.find("textbox", box));
        tab.type(text);
    }

    /** Returns what the screen says of the file. */
    private String importFile(Path file, String text) throws IOException {
        return importFile(Files.writeString(file, text));
    }

    private String importFile(Path file) {
        String before = tab.text(part("status"));
        tab.run("document.getElementById('file-picker').click = () => {}");
        tab.clickButton("Import");
        tab.element("#file-picker").sendKeys(file.toString());
        tab.await("the news", () -> !tab.text(part("status")).equals(before));
        return tab.text(part("status"));
    }

    private Object property(String name) {
        return tab.run("return document.documentElement.style.getPropertyValue(arguments[0])", name);
    }

    /** In the middle of the piece's first cell. */
    private Object colourOfPiece() {
        return tab.run("""
                const canvas = document.querySelector('#play .table > .well [data-ref=piece]'), cell = canvas.width / 10;
                const [x, y] = arguments[0].split(/[, ]/).map(place => (+place + 0.5) * cell);
                return canvas.getContext('2d').getImageData(x, y, 1, 1).data.slice(0, 3).join();
                """, puppeteer.pieceOnScreen());
    }
}
