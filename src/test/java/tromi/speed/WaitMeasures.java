package tromi.speed;

import static org.assertj.core.api.Assertions.assertThat;

import tromi.Fixtures;
import tromi.browser.rig.Build;
import tromi.browser.rig.Patience;
import tromi.rules.Modes;

/** How long a player waits: for the title, a seek and a review. */
final class WaitMeasures {
    private static final String REPLAY = Fixtures.replay(Modes.TROMI);

    private WaitMeasures() {}

    static double blankStartMillis() {
        try (Stand stand = new Stand()) {
            return startMillis(stand, stand.site.add("/blank", "<!DOCTYPE html><p id=title>Blank"));
        }
    }

    static double startMillis(Build build) {
        try (Stand stand = new Stand()) {
            return startMillis(stand, stand.site.game() + (build == Build.WEBASSEMBLY ? "wasm.html" : ""));
        }
    }

    /** From the navigation to the end of the first frame that shows the title, whose buttons work by then. */
    private static double startMillis(Stand stand, String address) {
        stand.tab.beforeEachPage("""
                window.usable = new Promise(done => requestAnimationFrame(function look() {
                  if (document.getElementById('title')?.hidden === false) setTimeout(() => done(performance.now()));
                  else requestAnimationFrame(look);
                }));
                """);
        Patience.rest(1000);
        stand.slowDown();
        stand.tab.open(address);
        return stand.tab.number("""
                Promise.race([usable, new Promise((_, fail) => setTimeout(() => fail(Error(
                  `No title at ${location}, which is ${document.visibilityState} and says: ${document.body.innerText}`
                )), 20_000))])
                """);
    }

    /** Of the 300-line fixture, once the browser has compiled the engine. */
    static double replayMillis(Build build) {
        return inProbe(build, "Array(40).fill()", "probe.verify()").median();
    }

    /** To the frame before each of the copies that a seek starts from, which is the longest way. */
    static double worstSeekMillis(Build build) {
        return inProbe(build, "Array.from({length: 103}, (_, copy) => copy * 600 + 599)", "probe.seekTo(item)")
                .worst();
    }

    private static Samples inProbe(Build build, String items, String call) {
        try (Stand stand = new Stand()) {
            stand.tab.open(build.probe(stand.site));
            return Samples.of(stand.tab.run("""
                    return engine.then(probe => {
                      probe.load(arguments[0]);
                      return %s.map(item => {
                        const start = performance.now();
                        %s;
                        return performance.now() - start;
                      });
                    });
                    """.formatted(items, call), REPLAY));
        }
    }

    /** From the click to the frame that shows the result, in a page that has yet to fetch and compile the bot. */
    static double reviewMillis(Build build) {
        try (Stand stand = new Stand()) {
            stand.tab.emulate("prefers-reduced-motion", "reduce");
            stand.openTitle(build);
            stand.tab.pasteText(REPLAY);
            stand.tab.await("the viewer", () -> stand.tab.screen().equals("viewer"));
            // As long as the painter takes, which is done by the end of any game.
            Patience.rest(5000);
            double millis = stand.tab.number("""
                    new Promise(done => {
                      const start = performance.now();
                      document.getElementById('viewer-review').click();
                      new MutationObserver(() => requestAnimationFrame(() =>
                          setTimeout(() => done(performance.now() - start))))
                          .observe(review, {attributeFilter: ['data-state']});
                    })
                    """);
            assertThat(stand.tab.text("#review-sound")).contains(" of 753 ");
            return millis;
        }
    }
}
