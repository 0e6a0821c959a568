package tromi.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openqa.selenium.WebElement;
import tromi.browser.rig.LayoutSweep;
import tromi.browser.rig.PageTest;
import tromi.browser.rig.Puppeteer;
import tromi.browser.rig.Slow;
import tromi.browser.rig.Tab;
import tromi.rules.Mode;
import tromi.rules.ModeFile;
import tromi.rules.Modes;
import tromi.rules.config.ModeConfig;
import tromi.rules.config.Options;
import tromi.rules.pieces.PieceSet;

class LayoutIT extends PageTest {
    private static final String CLIPPED = """
            const sticksOut = (box, room) => box.left < room.left - 1 || box.top < room.top - 1
                || box.right > room.right + 1 || box.bottom > room.bottom + 1;
            const view = {left: 0, top: 0, right: innerWidth, bottom: innerHeight};
            return [...document.querySelectorAll('#play .table *, .touch *')]
                .filter(element => element.offsetWidth > 0)
                .filter(element => sticksOut(element.getBoundingClientRect(), view)
                    || (element.matches('dd, dl, .panel') && element.scrollWidth > element.clientWidth + 1))
                .map(element => element.dataset.ref || element.className || element.textContent);
            """;

    private static final String OVERLAPPING = """
            const parts = [...document.querySelectorAll('#play :is(.well, .panel, .clear, .thumb, .box, .tools button)')];
            const overlap = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
                && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
            return parts.flatMap((one, place) => parts.slice(0, place)
                .filter(other => overlap(one.getBoundingClientRect(), other.getBoundingClientRect()))
                .map(other => one.className + ' over ' + other.className));
            """;

    @ParameterizedTest
    @CsvSource({
        "360, 520, 2",
        "640, 300, 2",
        "360, 640, 3",
        "412, 915, 2.625",
        "640, 360, 2",
        "844, 390, 3",
        "480, 360, 1",
        "768, 1024, 2",
        "1366, 768, 1",
        "1536, 864, 1.25",
        "1707, 960, 1.5",
        "3840, 2160, 1"
    })
    void playFitsAndEachCanvasPixelIsOneOfTheScreens(int width, int height, double density) {
        if (density >= 2) {
            tab.becomeTouchScreen();
        }
        // The game starts at another size and density, so that the change is tested too.
        tab.resize(width * 3 / 4, height * 3 / 4, 1.75);
        openWithSaves("saves/version-1.json");
        tab.clickButton("Play");
        tab.resize(width, height, density);
        tab.await("the canvas to match the screen", () -> isSharp("stack") && isSharp("piece") && isSharp("preview"));
        tab.run("""
                const widest = {score: '999,999', lines: '300', time: '59:59', efficiency: '0.88', target: '719,999',
                  safe: '540,000', 'clear-name': 'Double', 'clear-points': '+6,664', 'clear-bonus': '+6,668'};
                for (const ref in widest) {
                  const part = document.querySelector(`#play [data-ref=${ref}]`);
                  (part.querySelector('span') ?? part.querySelector('dd') ?? part).textContent = widest[ref];
                }
                document.querySelectorAll('.targets dd').forEach(target => target.classList.add('met'));
                """);
        assertThat((List<?>) tab.run(CLIPPED)).isEmpty();
        assertThat((List<?>) tab.run(OVERLAPPING)).isEmpty();
        assertThat(tab.element("#play .thumb").isDisplayed()).isEqualTo(density >= 2);
    }

    @Test
    @Slow
    void everyKindOfModeFitsEveryKindOfScreen() {
        List<ModeConfig> configs = List.of(
                Modes.MODERN.config().with(Options.PREVIEWS, 8).with(Options.PIECES, PieceSet.PENTOMINOES),
                Modes.FORTY_LINES.config().with(Options.WIDTH, 4).with(Options.HEIGHT, 4),
                Modes.JAPANESE
                        .config()
                        .with(Options.WIDTH, 6)
                        .with(Options.HEIGHT, 12)
                        .with(Options.PREVIEWS, 0));
        new Puppeteer(tab);
        tab.becomeTouchScreen();
        openWithSaves("saves/version-1.json");
        for (ModeConfig config : configs) {
            JsonObject kept = Json.object()
                    .add("version", 1)
                    .add("mode", ModeFile.write(Modes.custom("A long name for a mode", "", config)));
            tab.run("localStorage['tromi.mode.own'] = arguments[0]", kept.toString());
            openTitle();
            tab.goTo("#/modes");
            tab.run("arguments[0].click()", tab.find("button", "A long name for a mode*"));
            for (List<Integer> size : List.of(
                    List.of(360, 520), List.of(412, 915), List.of(640, 300), List.of(844, 390), List.of(1366, 768))) {
                tab.resize(size.get(0), size.get(1), 2);
                tab.await("the canvas to match the screen", () -> isSharp("stack"));
                // Turning the phone pauses.
                tab.run(
                        "if (document.getElementById('play').hidden) document.querySelector('#pause [data-ref=resume]').click()");
                tab.await(
                        "the canvases to match the screen",
                        () -> isSharp("stack") && isSharp("hold") && isSharp("queue"));
                assertThat((List<?>) tab.run(CLIPPED)).as("clipped at %s", size).isEmpty();
                assertThat((List<?>) tab.run(OVERLAPPING))
                        .as("overlapping at %s", size)
                        .isEmpty();
            }
        }
    }

    @Test
    void onAPhoneEveryBuiltInModeHasAFieldOf280PixelsThatNothingCovers() {
        new Puppeteer(tab);
        tab.becomeTouchScreen();
        tab.resize(390, 844, 3);
        openWithSaves("saves/version-1.json");
        for (Mode mode : Modes.ALL) {
            tab.goTo("#/modes");
            tab.clickButton(mode.name() + "*");
            assertThat(tab.number("document.querySelector('#play .table > .well').offsetWidth"))
                    .as(mode.id())
                    .isGreaterThanOrEqualTo(280);
            assertThat((List<?>) tab.run(CLIPPED)).as(mode.id()).isEmpty();
            assertThat((List<?>) tab.run(OVERLAPPING)).as(mode.id()).isEmpty();
        }
    }

    @Test
    void theWidestNameStaysInsideEveryMenuOnAPhone() {
        tab.resize(360, 640, 1);
        tab.open(site.game());
        signIn("Ｗ".repeat(12));
        for (String button : List.of("Pause", "Give up", "Menu", "Change player")) {
            tab.clickButton(button);
            String menu = "document.querySelector('.screen:not([hidden]) > *')";
            assertThat(tab.number(menu + ".scrollWidth - " + menu + ".clientWidth"))
                    .as(tab.screen())
                    .isZero();
        }
    }

    /** The views that no address leads to. {@link EveryScreenIT} sweeps the rest. */
    @Test
    @Slow
    void practiceRacesAndTheEditorsCanBePressedAndReadOnEveryTouchScreen() {
        new Puppeteer(tab);
        LayoutSweep sweep = new LayoutSweep(tab, true);
        openWithSaves("saves/replays-version-1.json", "#/");
        for (String mode : List.of("Tromi*", "Modern*")) {
            for (boolean practice : List.of(false, true)) {
                tab.goTo("#/modes");
                if (practice) {
                    tab.flipSwitch("Practice*");
                }
                tab.clickButton(mode);
                if (practice) {
                    tab.clickButton("Level 1");
                }
                sweep.check();
            }
        }
        tab.goTo("#/bot");
        tab.clickButton("Modern", "Race*");
        sweep.check();
        tab.goTo("#/controls");
        tab.clickButton("Keyboard");
        sweep.check();
        tab.goTo("#/themes");
        tab.click(Tab.part("edit"));
        sweepEach(sweep, "#themes .tabs button");
        tab.goTo("#/wizard/modern");
        sweepEach(sweep, "#wizard nav button");
        tab.goTo("#/fumen");
        tab.click(Tab.part("example"));
        sweep.check();
        assertThat(sweep.faults()).isEmpty();
    }

    @Test
    void theOfflineFileHasTheTypefaceAndItsFiguresAreEquallyWide() {
        tab.open(Path.of("target/tromi.html").toUri().toString());
        assertThat(tab.run("return document.fonts.ready.then(fonts => [...fonts].map(font => font.status))"))
                .isEqualTo(List.of("loaded"));
        List<?> widths = (List<?>) tab.run("""
                const figure = document.querySelector('#title h1');
                return ['1111', '8888'].map(text => (figure.textContent = text, figure.offsetWidth));
                """);
        assertThat(widths.get(0)).isEqualTo(widths.get(1));
    }

    @Test
    void theSweepFindsEachKindOfFault() {
        LayoutSweep sweep = new LayoutSweep(tab, false);
        tab.open(site.game() + "#/");
        tab.run("""
                const part = ref => document.querySelector(`#title [data-ref=${ref}]`).style;
                part('tagline').fontSize = '11px';
                Object.assign(part('modes'), {minHeight: 0, height: '40px'});
                Object.assign(part('learn'), {position: 'relative', zIndex: -1});
                """);
        sweep.check();
        assertThat(String.join("\n", sweep.faults()))
                .contains("\"tagline\" is under 12 px", "\"modes\" is under 44 px", "\"learn\" is covered");
    }

    private void sweepEach(LayoutSweep sweep, String tabs) {
        for (Object button : (List<?>) tab.run("return [...document.querySelectorAll(arguments[0])]", tabs)) {
            ((WebElement) button).click();
            sweep.check();
        }
    }

    private boolean isSharp(String ref) {
        String canvas = "document.querySelector('#play .table > :not(.side) [data-ref=" + ref + "]')";
        String box = canvas + ".getBoundingClientRect()";
        return tab.number(box + ".width") == 0
                || Math.abs(tab.number(canvas + ".width - " + box + ".width * devicePixelRatio")) < 0.1
                        && Math.abs(tab.number(canvas + ".height - " + box + ".height * devicePixelRatio")) < 0.1;
    }
}
