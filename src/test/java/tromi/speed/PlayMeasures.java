package tromi.speed;

import static org.assertj.core.api.Assertions.assertThat;
import static tromi.browser.rig.Tab.part;

import java.util.List;
import tromi.browser.rig.Build;
import tromi.browser.rig.Patience;
import tromi.browser.rig.Tab;
import tromi.engine.Game;

/** What a game costs while it is played, and while it rests. */
final class PlayMeasures {
    private static final List<String> KEYS = List.of("ArrowLeft", "KeyX", "ArrowRight", "KeyZ", "ArrowDown");
    private static final int PRESSES = 75;
    private static final int PRESSES_AT_TWENTY_G = 30;
    private static final long PRESS_MILLIS = 201;
    private static final int SETTLE_MILLIS = 6000;
    private static final String COUNT_FRAMES = """
            window.asked = 0;
            const ask = requestAnimationFrame;
            window.requestAnimationFrame = callback => { asked++; return ask(callback); };
            """;

    private PlayMeasures() {}

    static double blankMillisPerFrame() {
        try (Stand stand = new Stand()) {
            stand.tab.open(stand.site.add(
                    "/blank", "<!DOCTYPE html><script>(function loop() { requestAnimationFrame(loop) })()</script>"));
            Patience.rest(SETTLE_MILLIS);
            return millisPerFrame(stand, KEYS, PRESSES);
        }
    }

    static double millisPerFrame(Build build) {
        try (Stand stand = new Stand()) {
            stand.openTitle(build);
            stand.signIn();
            Patience.rest(SETTLE_MILLIS);
            return millisPerFrameOfPlay(stand, KEYS, PRESSES);
        }
    }

    /** Where the piece is always darkening. Nothing steers it, so there is time for only ten pieces. */
    static double millisPerFrameAtTwentyG(Build build) {
        try (Stand stand = new Stand()) {
            stand.tab.open(build.game(stand.site) + "&mode=20g-japanese");
            stand.awaitLandscape();
            // A first key starts the sound, whose samples take a moment to make.
            stand.tab.press("KeyX");
            Patience.rest(SETTLE_MILLIS);
            stand.tab.press("Enter");
            Patience.rest(SETTLE_MILLIS / 3);
            double millis = millisPerFrameOfPlay(stand, KEYS.subList(0, 4), PRESSES_AT_TWENTY_G);
            assertThat(stand.tab.text(part("ending")))
                    .as("the word for an ending")
                    .isEmpty();
            return millis;
        }
    }

    private static double millisPerFrameOfPlay(Stand stand, List<String> keys, int presses) {
        double millis = millisPerFrame(stand, keys, presses);
        assertThat(stand.tab.screen()).isEqualTo("play");
        assertThat(stand.tab.run(
                        "return backdrop.getAnimations({subtree: true}).some(one => one.playState === 'running')"))
                .as("the landscape moves")
                .isEqualTo(true);
        return millis;
    }

    /** A frame is a sixtieth of a second, whether or not the page asked for an animation frame in it. */
    private static double millisPerFrame(Stand stand, List<String> keys, int presses) {
        double frames = presses * PRESS_MILLIS * Game.FRAMES_PER_SECOND / 1000.0;
        return stand.taskMillis(() -> tap(stand.tab, keys, presses)) / frames;
    }

    /** Five presses a second. */
    private static void tap(Tab tab, List<String> keys, int presses) {
        long start = System.currentTimeMillis();
        for (int press = 0; press < presses; press++) {
            tab.keyDown(keys.get(press % keys.size()));
            Patience.rest(60);
            tab.keyUp(keys.get(press % keys.size()));
            Patience.rest(start + (press + 1) * PRESS_MILLIS - System.currentTimeMillis());
        }
    }

    /** From a key event's timestamp to the end of the animation frame that draws the piece in its new column. */
    static String latency(Build build) {
        try (Stand stand = new Stand()) {
            stand.tab.beforeEachPage("""
                    window.millis = [];
                    window.ticks = [];
                    const ask = requestAnimationFrame;
                    let press, column, shown;
                    addEventListener('keydown', ({code, timeStamp}) => {
                      if (code.startsWith('Arrow')) press = {timeStamp, column, ticks: 0};
                    }, true);
                    const canvas = CanvasRenderingContext2D.prototype, draw = canvas.drawImage;
                    canvas.drawImage = function (...given) {
                      if (this.canvas.dataset.ref === 'piece' && this.canvas.closest('#play')) shown = Math.min(shown, given.at(given.length === 3 ? -2 : -4));
                      draw.apply(this, given);
                    };
                    window.requestAnimationFrame = callback => ask(now => {
                      shown = Infinity;
                      callback(now);
                      if (shown < Infinity) column = shown;
                      if (press && now >= press.timeStamp) press.ticks++;
                      if (press && column !== press.column) {
                        millis.push(performance.now() - press.timeStamp);
                        ticks.push(press.ticks);
                        press = null;
                      }
                    });
                    """);
            stand.openTitle(build);
            stand.signIn();
            Patience.rest(SETTLE_MILLIS / 2);
            tap(stand.tab, List.of("ArrowLeft", "ArrowRight"), PRESSES);
            Samples millis = Samples.of(stand.tab.run("return millis"));
            assertThat(millis.sorted()).hasSize(PRESSES);
            return "median %.0f ms, worst %.0f ms; at worst in animation frame %.0f after the press"
                    .formatted(
                            millis.median(),
                            millis.worst(),
                            Samples.of(stand.tab.run("return ticks")).worst());
        }
    }

    /** In five seconds of a game that was paused by its key, or by going to another tab. */
    static String atRest(Build build, boolean hidden) {
        try (Stand stand = new Stand()) {
            stand.tab.beforeEachPage(COUNT_FRAMES + """
                    window.drawn = 0;
                    for (const name of ['drawImage', 'clearRect', 'fillRect', 'fill', 'stroke']) {
                      const canvas = CanvasRenderingContext2D.prototype, real = canvas[name];
                      canvas[name] = function (...given) { drawn++; real.apply(this, given); };
                    }
                    const running = () => document.getAnimations().filter(one => one.playState === 'running')
                        .map(one => one.effect.target.className || 'landscape').join() || 'none';
                    window.watch = () => setTimeout(() => {
                      asked = drawn = 0;
                      setTimeout(() => window.seen = [asked, drawn, running(), document.hidden], 5000);
                    }, 2000);
                    """);
            stand.openTitle(build);
            stand.signIn();
            Patience.rest(SETTLE_MILLIS / 2);
            assertThat(stand.tab.number("Math.min(asked, drawn)")).isPositive();
            stand.tab.run("watch()");
            if (hidden) {
                Tab other = new Tab();
                Patience.rest(10_000);
                other.close();
            } else {
                stand.tab.press("Escape");
            }
            stand.tab.await("the count", () -> stand.tab.run("return window.seen") != null);
            List<?> seen = (List<?>) stand.tab.run("return seen");
            assertThat(seen.get(3)).isEqualTo(hidden);
            return "%s frames, %s draws; unfinished animations: %s".formatted(seen.toArray());
        }
    }
}
