package tromi.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import tromi.Fixtures;
import tromi.browser.rig.PageTest;
import tromi.replay.ReplayFile;
import tromi.replay.Result;
import tromi.rules.Modes;

/** Prints how long the review of a 300-line game takes in Chromium. Run by {@code mvn -Pbenchmark}. */
class ReviewBenchmark extends PageTest {
    private static final int RUNS = 5;

    /** Each run is in a fresh page, so it has to fetch and compile the bot. */
    @Test
    void fromTheClickToTheFrameThatShowsTheResult() {
        String file = Fixtures.replay(Modes.TROMI);
        Result game = ReplayFile.parse(file).claim();
        tab.emulate("prefers-reduced-motion", "reduce");
        List<Long> millis = new ArrayList<>();
        for (int run = 0; run < RUNS; run++) {
            tab.open(site.game());
            tab.run("""
                    const clipboardData = new DataTransfer();
                    clipboardData.setData('text', arguments[0]);
                    dispatchEvent(new ClipboardEvent('paste', {clipboardData}));
                    """, file);
            tab.await("the viewer", () -> tab.screen().equals("viewer"));
            millis.add((Long) tab.run("""
                    const start = performance.now();
                    document.getElementById('viewer-review').click();
                    return new Promise(done => new MutationObserver(() => requestAnimationFrame(() =>
                        setTimeout(() => done(Math.round(performance.now() - start)))))
                        .observe(review, {attributeFilter: ['data-state']}));
                    """));
            assertThat(tab.text("#review-sound")).contains(" of " + game.placed() + " ");
        }
        System.out.printf(
                "Review of %d lines and %d pieces: median %d ms of %s%n",
                game.lines(), game.placed(), millis.stream().sorted().toList().get(RUNS / 2), millis);
    }
}
