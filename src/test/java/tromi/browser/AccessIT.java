package tromi.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tromi.Fixtures;
import tromi.Stacker;
import tromi.browser.rig.KnownGameTest;
import tromi.browser.rig.Puppeteer;
import tromi.browser.rig.Slow;
import tromi.engine.Events;
import tromi.engine.Game;

class AccessIT extends KnownGameTest {

    @Test
    void resultsAreAnnounced() {
        openWithSaves("saves/version-1.json");
        tab.press("Enter", "Escape");
        tab.clickButton("Give up");
        assertThat(tab.element("#announcer").getAriaRole()).isEqualTo("status");
        assertThat(tab.element("#announcer").getDomProperty("textContent"))
                .startsWith("Game over. Result: 0. 0 lines cleared. Your grade is not affected.");
    }

    @Test
    @Slow
    void reducedMotionFollowsTheSystemAndStillsThePage() {
        tab.emulate("prefers-reduced-motion", "reduce");
        tab.open(site.game());
        awaitLandscape(0);
        tab.await("stillness", () -> runningAnimations() == 0);
        tab.emulate("prefers-reduced-motion", "no-preference");
        tab.await("life", () -> runningAnimations() > 0);
    }

    @Test
    void theGhostIsOffUntilItIsAskedFor() {
        openWithSaves("saves/version-1.json");
        startGame(() -> tab.press("Enter"));
        assertThat(inkInRow("piece", 19)).isZero();
        flip("Ghost piece");
        assertThat(inkInRow("piece", 19)).isPositive();
    }

    /** Compares where each piece's block is darker than its middle grey, which takes the colour out of it. */
    @Test
    @Slow
    void patternsTellTheSevenPiecesApartWithoutColour() {
        openWithSaves("saves/version-1.json");
        startGame(() -> tab.press("Enter"));
        flip("Patterns");
        Map<Character, String> marks = new HashMap<>();
        Game twin = Fixtures.play("{'seed': " + SEED + ", 'inputs': '1:-'}");
        for (int held : Stacker.playTo(SEED, 15_000, 1).stream().skip(1).toList()) {
            puppeteer.queue(held);
            if (Events.any(twin.step(held), Events.SPAWNED) && marks.size() < 7) {
                puppeteer.flush();
                marks.put(
                        twin.piece().kind().letter(),
                        markAt(twin.piece().cellX(0), twin.piece().cellY(0)));
            }
        }
        List<String> all = List.copyOf(marks.values());
        assertThat(all).hasSize(7);
        for (int one = 0; one < all.size(); one++) {
            for (String other : all.subList(0, one)) {
                String mark = all.get(one);
                long differing = IntStream.range(0, mark.length())
                        .filter(i -> mark.charAt(i) != other.charAt(i))
                        .count();
                assertThat(differing).isGreaterThan(mark.length() / 5);
            }
        }
    }

    @Test
    void fullscreenComesAndGoesAndLeavingItPauses() {
        openWithSaves("saves/version-1.json");
        tab.flipSwitch("Fullscreen");
        tab.await(
                "fullscreen",
                () -> "true"
                        .equals(tab.element("#title [data-toggle=fullscreen]").getDomAttribute("aria-checked")));
        assertThat(tab.run("return document.fullscreenElement.tagName")).isEqualTo("HTML");
        tab.press("Enter");
        tab.run("document.exitFullscreen()");
        tab.awaitScreen("pause");
    }

    private void flip(String toggle) {
        tab.press("Escape");
        tab.clickButton("Settings");
        tab.flipSwitch(toggle);
        tab.press("Escape", "Escape");
        puppeteer.pass(Puppeteer.COUNT_IN);
    }

    private double runningAnimations() {
        return tab.number("document.getAnimations().filter(animation => animation.playState === 'running').length");
    }

    private long inkInRow(String canvas, int row) {
        return (Long) tab.run("""
                const canvas = document.querySelector(`#play .table > .well [data-ref=${arguments[0]}]`), cell = canvas.width / 10;
                return canvas.getContext('2d').getImageData(0, arguments[1] * cell, canvas.width, cell).data
                    .filter(value => value > 0).length;
                """, canvas, row);
    }

    private String markAt(int x, int y) {
        return (String) tab.run("""
                const canvas = document.querySelector('#play .table > .well [data-ref=piece]'), cell = canvas.width / 10, edge = cell / 5;
                const pixels = canvas.getContext('2d')
                    .getImageData(arguments[0] * cell + edge, arguments[1] * cell + edge, 3 * edge, 3 * edge).data;
                const greys = [];
                for (let i = 0; i < pixels.length; i += 4) greys.push(pixels[i] + pixels[i + 1] + pixels[i + 2]);
                const middle = (Math.min(...greys) + Math.max(...greys)) / 2;
                return greys.map(grey => grey < middle ? '#' : '.').join('');
                """, x, y);
    }
}
