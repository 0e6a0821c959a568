package tromi.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static tromi.browser.rig.Tab.part;

import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tromi.Fixtures;
import tromi.Stacker;
import tromi.browser.rig.PageTest;
import tromi.browser.rig.Puppeteer;
import tromi.browser.rig.Slow;
import tromi.engine.Buttons;
import tromi.rules.Modes;

class BackdropIT extends PageTest {
    private static final int SEED = 7;
    private static final String RUNNING = "document.getElementById('backdrop').getAnimations({subtree: true})"
            + ".filter(animation => animation.playState === 'running').length";
    private static final String RECORD_ORDERS = """
            window.orders = [];
            const post = Worker.prototype.postMessage;
            Worker.prototype.postMessage = function (message, ...rest) {
              if (message?.rows) orders.push(message.level + ' at ' + message.rows);
              post.call(this, message, ...rest);
            };
            """;

    /** Chromium forgives what Firefox does not, so the worker here gets no bitmap unless it asks as Firefox needs. */
    private static final String INSIST_ON_PREMULTIPLYING = """
            window.Blob = class extends Blob {
              constructor(parts) {
                super([`self.createImageBitmap = (make => (image, options) =>
                    options?.premultiplyAlpha === 'premultiply' ? make(image, options) : Promise.reject()
                )(createImageBitmap);`, ...parts]);
              }
            };
            """;

    private Puppeteer puppeteer;

    @BeforeEach
    void openAtDawn() {
        runEveryWorker();
        puppeteer = new Puppeteer(tab);
        tab.resize(480, 360, 1);
        tab.beforeEachPage(RECORD_ORDERS + INSIST_ON_PREMULTIPLYING);
        tab.open(site.game());
        awaitLandscape(0);
    }

    @Test
    @Slow
    void eachLandscapeIsPaintedOnceAndAheadAndRestsInAPause() {
        assertThat(tab.run("return orders")).isEqualTo(List.of("0 at 360", "1 at 360"));
        puppeteer.startGame(SEED, () -> signIn("Ana"));
        tab.run("""
                const backdrop = document.getElementById('backdrop');
                window.motions = {};
                new MutationObserver(() => {
                  const picture = backdrop.lastChild;
                  motions[picture.className] ||= [...picture.children]
                      .some(layer => layer.getAnimations().some(motion => motion.playState === 'running'));
                }).observe(backdrop, {subtree: true, childList: true, attributeFilter: ['class', 'hidden']});
                """);
        puppeteer.playFromInside(Stacker.playTo(SEED, 67_000, 2));
        puppeteer.pass(60);
        awaitLandscape(1);
        assertThat(tab.run("return [motions.waiting, motions.arriving]"))
                .as("whether it moved before its fade, and in it")
                .isEqualTo(List.of(false, true));
        assertThat(tab.number("document.getElementById('backdrop').children.length"))
                .isEqualTo(1);
        assertThat(tab.run("return orders")).isEqualTo(List.of("0 at 360", "1 at 360", "2 at 360"));

        assertThat(tab.number(RUNNING)).isPositive();
        tab.press("Escape");
        tab.await("the landscape to rest", () -> tab.number(RUNNING) == 0);
    }

    @Test
    @Slow
    void aReplayKeepsItsLandscapeOverAStepAwayAndBackAndFreesItOnLeaving() {
        tab.dropFile(Fixtures.replay(Modes.TROMI));
        tab.await(
                "the replay",
                () -> "replay".equals(tab.screen()) && !tab.text(part("name")).isEmpty());
        tab.run("""
                window.seekTo = share => {
                  const bar = document.querySelector('#replay [data-ref=seek]');
                  bar.value = share * bar.max;
                  bar.dispatchEvent(new Event('input', {bubbles: true}));
                  passTicks(1, 60);
                };
                """);
        tab.run("seekTo(1)");
        awaitLandscape(3);
        assertThat(tab.run("""
                const pictures = document.getElementById('backdrop').children, shown = pictures[0];
                seekTo(0);
                const away = pictures.length;
                seekTo(1);
                return [away, pictures.length, pictures[0] === shown];
                """))
                .as("the pictures hung while away and when back, and whether the first is the same")
                .isEqualTo(List.of(2L, 1L, true));

        tab.run("""
                new MutationObserver(changes => changes.forEach(({removedNodes: [picture]}) => {
                  if (picture) window.widthsLeft = [...new Set([...picture.children].map(layer => layer.width))];
                })).observe(document.getElementById('backdrop'), {childList: true});
                seekTo(0);
                """);
        awaitLandscape(0);
        assertThat(tab.run("return widthsLeft"))
                .as("the widths of its layers as it is taken down")
                .isEqualTo(List.of(1L));
    }

    @Test
    @Slow
    void theLandscapeStopsForADisplayThatCannotKeepUp() {
        puppeteer.startGame(SEED, () -> signIn("Ana"));

        // Held down keeps the game from sleeping, as play does.
        puppeteer.hold(Buttons.DOWN);
        puppeteer.passTicks(100, 30);
        assertThat(tab.number(RUNNING)).isPositive();
        puppeteer.passTicks(50, 15);
        tab.await("the landscape to rest", () -> tab.number(RUNNING) == 0);
    }

    @Test
    @Slow
    void aTallerWindowIsCoveredAndRepaintedFiner() {
        tab.resize(360, 640, 1);
        tab.await("a finer picture", () -> tab.number("document.querySelector('#backdrop canvas').width") == 1280);
        assertThat(tab.run("""
                const box = document.querySelector('#backdrop > div:last-child').getBoundingClientRect();
                return box.left < -360 && box.top <= 0.1 && box.right >= 360 && box.bottom >= 639.9;
                """))
                .as("the picture covers the window, cropped to its right side")
                .isEqualTo(true);
    }
}
