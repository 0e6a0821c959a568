package tromi.speed;

import static org.assertj.core.api.Assertions.assertThat;
import static tromi.browser.rig.Tab.part;

import java.util.Map;
import tromi.Fixtures;
import tromi.browser.rig.Build;
import tromi.browser.rig.Patience;
import tromi.rules.Modes;

/** How long a player waits: for a first game, a seek and a review. */
final class WaitMeasures {
    private static final String REPLAY = Fixtures.replay(Modes.TROMI);

    /** 10 Mbit/s. */
    private static final int BYTES_A_SECOND = 1_250_000;

    private static final int LATENCY_MILLIS = 40;

    private WaitMeasures() {}

    /** From the navigation to the end of the first frame of a game, for a stranger who presses Play at once. */
    static double firstVisitMillis(Build build, String language) {
        try (Stand stand = new Stand()) {
            stand.site.compress(build);
            stand.site.compressLanguage(language);
            stand.tab.command("Network.enable", Map.of());
            stand.tab.command(
                    "Network.emulateNetworkConditions",
                    Map.of(
                            "offline",
                            false,
                            "latency",
                            LATENCY_MILLIS,
                            "downloadThroughput",
                            BYTES_A_SECOND,
                            "uploadThroughput",
                            BYTES_A_SECOND));
            stand.tab.beforeEachPage("""
                    window.playing = new Promise(done => requestAnimationFrame(function act() {
                      const screen = document.querySelector('.screen:not([hidden])');
                      if (screen?.id === 'play') return setTimeout(() => done(performance.now()));
                      screen?.querySelector('.primary').click();
                      requestAnimationFrame(act);
                    }));
                    """);
            Patience.rest(1000);
            stand.tab.open(stand.site.game() + build.file() + "?lang=" + language);
            return stand.tab.number("playing");
        }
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
            stand.tab.await("the viewer", () -> stand.tab.screen().equals("replay"));
            // As long as the painter takes, which is done by the end of any game.
            Patience.rest(5000);
            double millis = stand.tab.number("""
                    new Promise(done => {
                      const start = performance.now();
                      document.querySelector('#replay [data-ref=review]').click();
                      new MutationObserver(() => requestAnimationFrame(() =>
                          setTimeout(() => done(performance.now() - start))))
                          .observe(review, {attributeFilter: ['data-state']});
                    })
                    """);
            assertThat(stand.tab.text(part("sound"))).contains(" of your 753 ");
            return millis;
        }
    }
}
