package tromi.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static tromi.browser.rig.Tab.part;

import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tromi.browser.rig.KnownGameTest;
import tromi.browser.rig.Puppeteer;

/** Headless browsers have no gamepads, so these put one behind the browser's own API. */
class GamepadIT extends KnownGameTest {
    private static final int A = 0;
    private static final int B = 1;
    private static final int START = 9;
    private static final int UP = 12;
    private static final int DOWN = 13;
    private static final int LEFT = 14;
    private static final int RIGHT = 15;

    @BeforeEach
    void fakeTheApi() {
        tab.beforeEachPage("""
                window.pad = null;
                window.polls = 0;
                navigator.getGamepads = () => { polls++; return [null, pad]; };
                window.plug = (mapping, axes) => {
                  const buttons = Array.from({length: 17}, () => ({pressed: false}));
                  pad = {id: 'Pad', index: 1, mapping, axes, buttons, get timestamp() { return performance.now(); }};
                  dispatchEvent(new Event('gamepadconnected'));
                };
                """);
    }

    @Test
    void aPadAloneEntersANamePlaysPausesAndEnds() {
        tab.open(site.game() + "#/player");
        plugStandardPad();
        press(A, A, LEFT, A, B, RIGHT, RIGHT, A, DOWN, A);
        assertThat(tab.element(part("input")).getDomProperty("value")).isEqualTo("Abm");
        press(START);
        startGame(() -> press(START));
        press(LEFT, B);
        puppeteer.pass(4);
        assertPlayed("1:L 1:B 2:-");
        press(START);
        tab.focus("button", "Give up");
        press(A);
        assertThat(tab.screen()).isEqualTo("results");
        press(B);
        assertThat(tab.text("#title")).contains("Abm", "Start");
    }

    @Test
    void aPadWritesInAnyTextBox() {
        tab.open(site.game() + "#/two-players");
        plugStandardPad();
        tab.focus("textbox", "Name, on the left");
        press(A, B);
        assertThat(tab.focused()).as("once B has nothing to erase").isEqualTo("Name, on the left");
        press(A, RIGHT, A, LEFT, A, START, B);
        tab.goTo("#/versus");
        tab.clickButton("Two players");
        assertThat(tab.text(part("people"))).startsWith("Ba");
    }

    @Test
    void aDiagonalDropsOnlyWithFourWayOff() {
        openAndPlay();
        change("pad.buttons[" + LEFT + "].pressed = pad.buttons[" + DOWN + "].pressed = true");
        puppeteer.pass(5);
        assertPlayed("5:L");
        // Or down would be pressed at the very end of the fifth frame.
        puppeteer.passTicks(1, 1000);
        tab.run("""
                localStorage['tromi.settings'] = '{"version": 1, "fourWay": false}';
                dispatchEvent(new StorageEvent('storage'));
                return new Promise(done => setTimeout(done, 50));
                """);
        puppeteer.pass(5);
        assertPlayed("5:L 5:LD");
    }

    @Test
    void aDriftingStickMovesNothingAndAPushedOneDoes() {
        openAndPlay();
        change("pad.axes = [0.4, 0.45, 0, 0]");
        puppeteer.pass(20);
        assertPlayed("20:-");
        change("pad.axes[0] = 0.7");
        puppeteer.pass(2);
        assertPlayed("20:- 2:R");
    }

    @Test
    void aDriftingStickCapturesNoBindingAndAPushedOneDoes() {
        tab.open(site.game() + "#/settings");
        plugStandardPad();
        tab.focus("button", "Controls");
        press(A);
        assertThat(tab.focused()).isEqualTo("Gamepad");
        tab.focus("button", "Add to Move left");
        press(A);
        change("pad.axes = [0.6, 0, -0.7, 0]");
        assertThat(tab.text(part("status"))).startsWith("Press a button for “Move left”");
        change("pad.axes = [0, 0, -1, 0]");
        assertThat(tab.text(part("status"))).isEqualTo("Axis 2- is now “Move left”.");
    }

    @Test
    void aPadSetsAVolume() {
        tab.open(site.game() + "#/settings");
        plugStandardPad();
        tab.focus("slider", "Effects");
        press(UP, LEFT, LEFT);
        assertThat((String) tab.run("return localStorage['tromi.settings']")).contains("\"music\":60");
    }

    @Test
    void anUnmappedPadPluggedInMidGameSteersWithItsHatAndUnpluggingPauses() {
        openWithSaves("saves/version-1.json");
        startGame(() -> tab.press("Enter"));
        assertThat(tab.number("polls")).isZero();
        tab.run("plug('', [0, 0, -1, 0, 0, -1, 0, 0, 0, 1.28571])");
        change("pad.axes[9] = 0.71429");
        puppeteer.pass(2);
        assertPlayed("2:L");

        tab.run("pad = null; dispatchEvent(new Event('gamepaddisconnected'))");
        assertThat(tab.screen()).isEqualTo("pause");
        tab.press("Escape");
        puppeteer.pass(Puppeteer.COUNT_IN + 30);
        assertPlayed("2:L 30:-");
    }

    private void openAndPlay() {
        openWithSaves("saves/version-1.json");
        plugStandardPad();
        startGame(() -> press(A));
    }

    private void plugStandardPad() {
        // A new tab's focus is in the address bar, and a page without the focus ignores pads.
        tab.command("Page.bringToFront", Map.of());
        tab.run("plug('standard', [0, 0, 0, 0])");
    }

    private void press(int... buttons) {
        for (int button : buttons) {
            change("pad.buttons[" + button + "].pressed = true");
            change("pad.buttons[" + button + "].pressed = false");
        }
    }

    private void change(String script) {
        tab.run(script + "; polls = 0");
        tab.await("the page to poll", () -> tab.number("polls") > 0);
    }
}
