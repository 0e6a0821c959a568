package tromi.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import tromi.art.music.Studio;
import tromi.art.music.score.Style;
import tromi.browser.rig.PageTest;
import tromi.browser.rig.Puppeteer;
import tromi.browser.rig.Slow;
import tromi.engine.Buttons;

/** The page's sound: live, with a meter on its output, and recorded offline. */
class SoundIT extends PageTest {
    /** Low, for speed. The piano has almost nothing above half of it. */
    private static final int RATE = 16_000;

    private static final int THREE_MINUTES = 180;
    private static final int PLAY_SECONDS = 12;
    /** The gain at the default volume of 70. Below the limiter's knee, dividing by it gives the level at 100. */
    private static final double DEFAULT_GAIN = Math.pow(0.7, 1.5);

    private static final String METER = """
            (() => {
              window.devices = [];
              window.AudioContext = class extends AudioContext {
                constructor() {
                  super();
                  this.meter = this.createAnalyser();
                  this.meter.connect(super.destination);
                  this.refusals = 0;
                  devices.push(this);
                }
                get destination() { return this.meter; }
                resume() {
                  if (!this.barred) return super.resume();
                  this.refusals++;
                  return Promise.reject(new Error('not allowed'));
                }
                level() {
                  const frames = new Float32Array(2048);
                  this.meter.getFloatTimeDomainData(frames);
                  return Math.max(...frames);
                }
              };
              window.setHidden = hidden => {
                Object.defineProperty(document, 'hidden', {value: hidden, configurable: true});
                document.dispatchEvent(new Event('visibilitychange'));
              };
            })();
            """;

    @Test
    void soundStartsAtTheFirstGestureAndComesBackAfterSuspensionsAndHiding() {
        tab.beforeEachPage(METER);
        tab.open(site.game());
        assertThat(tab.screen()).isEqualTo("title");
        assertThat(tab.number("devices.length")).isZero();
        tab.press("KeyQ");
        awaitSignal();

        tab.run("return devices[0].suspend()");
        awaitSignal();

        tab.run("devices[0].barred = true; return devices[0].suspend()");
        tab.await("a refused resume", () -> tab.number("devices[0].refusals") > 0);
        tab.run("devices[0].barred = false");
        assertThat(state()).isEqualTo("suspended");
        tab.press("KeyQ");
        awaitSignal();

        tab.run("setHidden(true)");
        tab.await("the device to rest", () -> state().equals("suspended"));
        tab.run("setHidden(false)");
        awaitSignal();
        assertThat(tab.number("devices.length")).isOne();
    }

    @Test
    @Slow
    void muteSilencesAllAndEachVolumeOnlyItsOwnPart() {
        tab.beforeEachPage(METER);
        openWithSaves("saves/version-1.json");
        tab.clickButton("Settings");
        awaitSignal();
        tab.press("KeyM");
        tab.await("the device to rest", () -> state().equals("suspended"));
        tab.flipSwitch("Mute");
        awaitSignal();

        tab.find("slider", "Effects").sendKeys(Keys.HOME);
        awaitSignal();
        tab.find("slider", "Music").sendKeys(Keys.HOME);
        tab.await("the device to rest", () -> state().equals("suspended"));
        tab.find("slider", "Effects").sendKeys(Keys.END);
        tab.await("silence", () -> state().equals("running") && tab.number("devices[0].level()") < 0.0001);
        tab.press("Escape");
        tab.clickButton("Play");
        tab.keyDown("ArrowDown");
        awaitSignal();
    }

    @Test
    @Slow
    void aPauseIsQuieter() {
        double[] levels = new double[2];
        Studio studio = new Studio(tab, RATE, 5);
        openWithSaves("saves/version-1.json");
        for (int take = 0; take < levels.length; take++) {
            tab.press("Enter");
            if (take == 1) {
                tab.press("Escape");
            }
            studio.record(List.of());
            levels[take] = studio.measure(1, 5).rms();
            openTitleForANewGame();
        }
        assertThat(levels[1] / levels[0]).isBetween(0.3, 0.5);
    }

    @Test
    void theGameIsPlayableWithNoAudioDevice() {
        tab.beforeEachPage("window.AudioContext = function () { throw new DOMException('', 'NotSupportedError'); }");
        Puppeteer puppeteer = new Puppeteer(tab);
        tab.open(site.game());
        puppeteer.startGame(1, () -> signIn("Ana"));
        puppeteer.hold(Buttons.DOWN);
        puppeteer.pass(1500);
        assertThat(tab.screen()).isEqualTo("results");
    }

    @Test
    @Slow
    void threeMinutesOfTheBalladNeitherClipNorFallSilent() {
        Studio studio = new Studio(tab, RATE, THREE_MINUTES);
        tab.open(site.game());
        tab.press("KeyQ");
        studio.record(List.of());
        assertHealthy(studio.measure(0, THREE_MINUTES));
    }

    @Test
    @Slow
    void threeMinutesOfSwingNeitherClipNorFallSilentAndLeaveRoomForEffects() {
        Studio studio = new Studio(tab, RATE, THREE_MINUTES + PLAY_SECONDS);
        openWithSaves("saves/version-1.json");
        studio.record(studio.playToLevelSix(PLAY_SECONDS * 60));
        assertHealthy(studio.measure(0, THREE_MINUTES));
        assertHealthy(studio.measure(THREE_MINUTES, THREE_MINUTES + PLAY_SECONDS));
        assertThat(studio.voicesStartedIn(0, THREE_MINUTES))
                .as("the browser plays as many notes as the JVM's pianist does in swing")
                .isCloseTo(Studio.notesIn(Style.SWING, THREE_MINUTES), within(3));
        assertThat(studio.effectsStarted()).isGreaterThan(PLAY_SECONDS);
    }

    @Test
    void theSilentSwitchIsOverruledOnlyWhileSoundIsOn() {
        tab.beforeEachPage("navigator.audioSession = {type: 'auto'}");
        tab.open(site.game());
        assertThat(tab.run("return navigator.audioSession.type")).isEqualTo("auto");
        tab.press("KeyQ");
        assertThat(tab.run("return navigator.audioSession.type")).isEqualTo("playback");
        tab.press("KeyM");
        assertThat(tab.run("return navigator.audioSession.type")).isEqualTo("auto");
    }

    private static void assertHealthy(Studio.Levels levels) {
        assertThat(levels.peak() / DEFAULT_GAIN).as("the peak at full volume").isLessThan(0.95);
        assertThat(levels.rms()).isBetween(0.02, 0.1);
        assertThat(levels.longestSilence()).isLessThan(4);
    }

    /** The meter keeps its last frames while the device is stopped, so the clock must move on first. */
    private void awaitSignal() {
        double from = tab.number("devices[0].currentTime");
        tab.await(
                "a signal",
                () -> tab.number("devices[0].currentTime") > from + 0.3 && tab.number("devices[0].level()") > 0.005);
    }

    private String state() {
        return (String) tab.run("return devices[0].state");
    }
}
