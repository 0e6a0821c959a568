package tromi.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tromi.browser.rig.Axe;
import tromi.browser.rig.PageTest;
import tromi.browser.rig.Slow;
import tromi.browser.rig.Tab;
import tromi.rules.Modes;
import tromi.rules.config.ModeConfig;
import tromi.rules.config.Options;
import tromi.rules.lab.RandomizerComparison;
import tromi.rules.lab.SequenceStats;
import tromi.rules.randomizer.Randomizers;

class LabIT extends PageTest {
    /** Counts the lab's workers that have been started and not ended. They get no job, so they never finish. */
    private static final String STALL_WORKERS = """
            window.labWorkers = 0;
            window.Worker = new Proxy(Worker, {
              construct(Real, [url, options]) {
                if (options?.name !== 'lab') return new Real(url, options);
                labWorkers++;
                return {postMessage() {}, terminate: () => labWorkers--};
              }
            });
            """;

    @Test
    @Slow
    void showsWhatTheJvmMeasuresForTheSameSeedAndIsAccessible() {
        tab.open(site.game() + "#/lab");
        RandomizerComparison comparison = new RandomizerComparison(seed());
        comparison.advance(RandomizerComparison.DEALS);
        double tallest = Stream.of(Randomizers.values())
                .flatMapToDouble(kind -> IntStream.rangeClosed(0, SequenceStats.LONG_WAIT)
                        .mapToDouble(comparison.stats(kind)::shareOfWait))
                .max()
                .orElseThrow();
        tab.await("the figures", () -> content(Tab.part("status")).equals("All the randomizers are measured."));
        assertThat(tab.text(Tab.part("count"))).startsWith("1,000,000 pieces each");
        for (Randomizers kind : Randomizers.values()) {
            SequenceStats stats = comparison.stats(kind);
            assertThat(percent(part(kind, "repeats"))).isCloseTo(100 * stats.shareOfWait(0), within(0.051));
            assertThat(percent(part(kind, "guessed"))).isCloseTo(100 * stats.guessRate(), within(0.051));
            assertThat(content(part(kind, "drought"))).isEqualTo("" + stats.longestWait());
            assertThat(tab.number("+document.querySelector(\"" + part(kind, "bars")
                            + "\").children[6].style.getPropertyValue('--height')"))
                    .isCloseTo(stats.shareOfWait(6) / tallest, within(1e-9));
            assertThat(tab.spokenName(part(kind, "chart"))).contains("0 between: " + content(part(kind, "repeats")));
            assertThat(sample(kind)).isEqualTo(EngineProbe.deal(kind.ordinal(), false, comparison.seed(), 14));
        }

        for (int width : new int[] {1280, 360}) {
            tab.resize(width, 720, 1);
            assertThat(tab.number("lab.scrollWidth - lab.clientWidth")).isZero();
            assertThat(Axe.findings(tab, "#lab")).isEmpty();
        }
    }

    @Test
    void dealsAgainStopsWhenLeftAndPlaysFromTheKeyboard() {
        tab.beforeEachPage(STALL_WORKERS);

        openWithSaves("saves/version-1.json", "#/settings");
        tab.clickButton("Randomizer lab");
        String before = sample(Randomizers.BAG);
        tab.press("Enter");
        assertThat(sample(Randomizers.BAG)).isNotEqualTo(before);
        tab.await("the worker", () -> tab.number("labWorkers") == 1);
        tab.back();
        assertThat(tab.number("labWorkers")).isZero();
        tab.forward();
        assertThat(tab.number("labWorkers")).isOne();

        tab.focus("button", "Play with it: Exact NES");
        tab.press("Enter");
        assertThat(tab.screen()).isEqualTo("play");
        tab.press("Escape");
        tab.clickButton("How to play");
        assertThat(tab.shows("heading", "Tromi (Exact NES randomizer)")).isTrue();
        // A mode's id is a fingerprint of its rules.
        tab.awaitAddress("#/guide/"
                + Modes.custom("", "", ModeConfig.TROMI.with(Options.RANDOMIZER, Randomizers.NES_EXACT))
                        .id());
    }

    @Test
    void saysSoIfTheWorkerCannotBeFetchedAndTriesAgain() {
        tab.open(site.game() + "#/settings");
        String script = "document.getElementById('game-script').dataset.worker";
        Object worker = tab.run("return " + script);
        tab.run(script + " = 'absent.js'");
        tab.clickButton("Randomizer lab");
        tab.await("the failure", () -> tab.text(Tab.part("status")).startsWith("The lab could not run."));

        tab.run(script + " = arguments[0]", worker);
        tab.clickButton("Deal again");
        tab.await(
                "the first figures",
                () -> content(part(Randomizers.BAG, "drought")).matches("\\d+"));
        assertThat(content(Tab.part("status"))).doesNotContain("could not");
    }

    private static String part(Randomizers kind, String ref) {
        return Tab.part(kind.id()) + " [data-ref=" + ref + "]";
    }

    private int seed() {
        return Integer.parseInt(content(Tab.part("count")).replaceAll(".*seed ", ""));
    }

    private String sample(Randomizers kind) {
        return (String) tab.run(
                "return [...document.querySelector(arguments[0]).children].map(i => i.dataset.piece).join('')",
                part(kind, "sample"));
    }

    private double percent(String selector) {
        return Double.parseDouble(content(selector).replace("%", ""));
    }

    private String content(String selector) {
        return (String) tab.run("return document.querySelector(arguments[0]).textContent", selector);
    }
}
