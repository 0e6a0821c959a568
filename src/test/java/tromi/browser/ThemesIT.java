package tromi.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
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

class ThemesIT extends KnownGameTest {
    private static final String FILE = Fixtures.text("themes/version-1.json");
    private static final String MARKUP = "<img src=x onerror=alert(1)>";

    @Test
    void aThemeIsMadeKeptAndPlayedIn() {
        openWithSaves("saves/version-1.json");
        enterRoom();
        tab.press("ArrowRight", "Enter");
        assertThat(property("--piece-I")).isEqualTo("#22ccee");

        tab.click("#theme-edit");
        tab.press("ArrowDown", "ArrowRight", "ArrowRight", "Enter");
        retype("#theme-code", "#F00");
        tab.press("ArrowDown", "ArrowRight");
        assertThat(property("--piece-T")).isEqualTo("#ff1100");
        tab.click("#theme-reset");
        assertThat(property("--piece-T")).isEqualTo("#b04ce0");
        tab.click("#theme-reset");
        tab.click("#theme-tabs :nth-child(4)");
        tab.click("#theme-kinds :nth-child(3)");
        tab.press("Escape");
        assertThat(tab.text("#theme-status")).isEqualTo("Your changes are not saved yet.");

        tab.reload();
        assertThat(property("--piece-T")).as("a draft is not worn").isEqualTo("#b04ce0");
        enterRoom();
        retype("#theme-name", "Ember");
        tab.click("#theme-save");

        tab.reload();
        startGame(() -> tab.press("Enter"));
        assertThat(colourOfPiece()).isEqualTo("255,17,0");
        assertThat(tab.number("document.querySelectorAll('#backdrop canvas').length"))
                .isZero();

        tab.press("Escape");
        tab.click("#pause-settings");
        tab.click("#settings [data-toggle=highContrast]");
        tab.press("Escape", "Escape");
        puppeteer.pass(Puppeteer.COUNT_IN);
        assertThat(colourOfPiece()).isEqualTo("255,87,72");
        assertThat(tab.element("#play .well").getCssValue("background-color")).isEqualTo("rgba(0, 0, 0, 1)");
    }

    @Test
    void filesGoInAndOutAndTheirWordsStayText(@TempDir Path folder) throws IOException {
        tab.open(site.game());
        enterRoom();
        String file = FILE.replace("Harbour", MARKUP).replace("Boats", MARKUP);
        assertThat(bringIn(folder.resolve("good.json"), "\uFEFF" + file)).isEqualTo("Imported “" + MARKUP + "”.");
        assertThat(tab.text("#theme-list [aria-pressed=true]")).isEqualTo(MARKUP);
        assertThat(tab.text("#theme-about")).startsWith(MARKUP);

        Object before = tab.run("return {...localStorage}");
        assertThat(bringIn(folder.resolve("bad.json"), FILE.replace("80", "180").replace("#66ccdd", "#fff")))
                .isEqualTo("\"bad.json\" was not imported: \"field.opacity\" must be a whole number from 0 to 100.");
        assertThat(tab.run("return {...localStorage}")).isEqualTo(before);
        assertThat(property("--piece-I")).isEqualTo("#66ccdd");

        tab.command("Page.setDownloadBehavior", Map.of("behavior", "allow", "downloadPath", folder.toString()));
        tab.click("#theme-export");
        Path exported = folder.resolve("img-src-x-onerror-alert-1.tromi-theme.json");
        tab.await("the download", () -> exported.toFile().length() > 0);
        assertThat(exported).hasContent(file);

        List<Object> findings = new ArrayList<>(Axe.findings(tab, "#themes"));
        tab.resize(360, 640, 1);
        tab.click("#theme-edit");
        for (int part = 1; part <= 4; part++) {
            tab.click("#theme-tabs :nth-child(" + part + ")");
            findings.addAll(Axe.findings(tab, "#themes"));
            assertThat(tab.number("themes.scrollWidth")).isEqualTo(tab.number("themes.clientWidth"));
        }
        assertThat(findings).isEmpty();

        tab.press("Escape");
        tab.click("#theme-delete");
        assertThat(tab.text("#theme-list")).contains(MARKUP);
        tab.click("#theme-delete");
        assertThat(tab.text("#theme-list")).doesNotContain(MARKUP);
        assertThat(property("--piece-I")).isEqualTo("#e8393f");
    }

    private void enterRoom() {
        tab.click("#title-settings");
        tab.click("#settings-themes");
        tab.await("the room", () -> "themes".equals(tab.screen()));
    }

    private void retype(String selector, String text) {
        tab.run("arguments[0].focus(); arguments[0].select()", tab.element(selector));
        tab.type(text);
    }

    /** Returns what the room says of the file. */
    private String bringIn(Path file, String text) throws IOException {
        String before = tab.text("#theme-status");
        tab.run("document.getElementById('file-picker').click = () => {}");
        tab.click("#theme-import");
        tab.element("#file-picker").sendKeys(Files.writeString(file, text).toString());
        tab.await("the news", () -> !tab.text("#theme-status").equals(before));
        return tab.text("#theme-status");
    }

    private Object property(String name) {
        return tab.run("return document.documentElement.style.getPropertyValue(arguments[0])", name);
    }

    /** In the middle of the piece's first cell. */
    private Object colourOfPiece() {
        return tab.run("""
                const canvas = document.getElementById('piece'), cell = canvas.width / 10;
                const [x, y] = arguments[0].split(/[, ]/).map(place => (+place + 0.5) * cell);
                return canvas.getContext('2d').getImageData(x, y, 1, 1).data.slice(0, 3).join();
                """, puppeteer.pieceOnScreen());
    }
}
