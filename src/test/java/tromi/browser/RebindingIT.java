package tromi.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static tromi.browser.rig.Tab.part;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tromi.Fixtures;
import tromi.browser.rig.KnownGameTest;
import tromi.browser.rig.Puppeteer;
import tromi.engine.Game;

/** Modifier keys and mouse buttons as controls, and the legends that name them. */
class RebindingIT extends KnownGameTest {
    private static final int CONTROL = 2;
    private static final int SHIFT = 8;
    private static final List<String> MOUSE_BUTTONS = List.of("left", "right", "middle", "back");

    @Test
    void eitherShiftHoldsWhileTheOtherIsDownAndEvenWithNoCode() {
        tab.open(site.game() + "?mode=forty-lines");
        startGame(() -> signIn("Ana"));

        tab.key("keyDown", "ShiftLeft", Map.of("key", "Shift", "modifiers", SHIFT));
        puppeteer.pass(2);
        tab.key("keyDown", "Space", Map.of("modifiers", SHIFT));
        puppeteer.pass(2);
        String beforeHold = puppeteer.pieceOnScreen();
        tab.key("keyDown", "", Map.of("key", "Shift", "modifiers", SHIFT));
        puppeteer.pass(2);

        Game twin = Fixtures.play("{'mode': 'forty-lines', 'seed': 0, 'inputs': '1:- 2:H 2:HU 1:U 1:HU'}");
        assertThat(puppeteer.pieceOnScreen()).isEqualTo(Puppeteer.pieceOf(twin)).isNotEqualTo(beforeHold);
    }

    @Test
    void ctrlPlaysAlongWithOtherKeysAndStopsThoughItsReleaseIsLost() {
        tab.open(site.game() + "#/controls");
        tab.clickButton("Add to Soft drop");
        tab.key("keyDown", "ControlLeft", Map.of("modifiers", CONTROL));
        tab.keyUp("ControlLeft");
        assertThat(tab.text(part("status")))
                .startsWith("Left Ctrl is now “Soft drop”.")
                .contains("Ctrl+W");
        tab.press("Escape");
        startGame(() -> signIn("Ana"));

        tab.key("keyDown", "ControlLeft", Map.of("modifiers", CONTROL));
        puppeteer.pass(2);
        tab.key("keyDown", "KeyX", Map.of("modifiers", CONTROL));
        puppeteer.pass(2);
        tab.keyUp("KeyX");
        puppeteer.pass(5);
        assertPlayed("2:D 2:DB 5:-");
    }

    @Test
    void mouseButtonsPlayTogetherAndOpenNoMenuButStillPressPause() {
        tab.open(site.game() + "#/controls");
        for (String[] binding :
                new String[][] {{"Move left", "left"}, {"Rotate right", "right"}, {"Move right", "back"}}) {
            tab.clickButton("Add to " + binding[0]);
            mouse("mousePressed", binding[1], binding[1]);
            mouse("mouseReleased", binding[1]);
        }
        assertThat(tab.text(part("status"))).isEqualTo("Mouse 4 is now “Move right”.");
        tab.press("Escape");
        startGame(() -> signIn("Ana"));
        tab.run("addEventListener('contextmenu', event => window.menuOpens = !event.defaultPrevented)");

        mouse("mousePressed", "left", "left");
        puppeteer.pass(2);
        mouse("mousePressed", "right", "left", "right");
        mouse("mouseReleased", "left", "right");
        mouse("mouseReleased", "right");
        puppeteer.pass(30);
        mouse("mousePressed", "back", "back");
        mouse("mouseReleased", "back");
        puppeteer.pass(2);
        assertPlayed("2:L 1:B 29:- 1:R 1:-");
        assertThat(tab.run("return menuOpens")).isEqualTo(false);

        tab.clickButton("Pause");
        tab.clickButton("Resume");
        puppeteer.pass(Puppeteer.COUNT_IN + 1);
        assertPlayed("2:L 1:B 29:- 1:R 2:-");
    }

    @Test
    void everyLegendNamesTheKeysThatThePlayerAdded() {
        tab.open(site.game() + "?mode=modern");
        startGame(() -> signIn("Ana"));
        tab.press("Escape");
        tab.clickButton("Settings", "Controls", "Add to Move left");
        tab.press("KeyJ");
        tab.clickButton("Add to Rotate right");
        tab.press("KeyK");

        for (String address : List.of("#/modes", "#/help", "#/")) {
            tab.goTo(address);
        }
        for (String place : List.of("#pause", "#invitation", "#modes", "#help", "#title")) {
            assertThat(tab.element(place + " .keys").getDomProperty("textContent"))
                    .as(place)
                    .contains("MoveJ→", "Rotate rightK↑");
        }
    }

    /** One button changes, away from every control, and these are then down. */
    private void mouse(String type, String button, String... down) {
        int bits = Stream.of(down)
                .mapToInt(name -> 1 << MOUSE_BUTTONS.indexOf(name))
                .sum();
        tab.command(
                "Input.dispatchMouseEvent",
                Map.of("type", type, "x", 20, "y", 300, "button", button, "buttons", bits, "clickCount", 1));
    }
}
