package tromi.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static tromi.browser.rig.Tab.part;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Rectangle;
import org.openqa.selenium.WebElement;
import tromi.browser.rig.KnownGameTest;
import tromi.browser.rig.Tab;

class TouchIT extends KnownGameTest {
    @BeforeEach
    void becomeAPhone() {
        tab.becomeTouchScreen();
        tab.resize(360, 640, 2);
    }

    @Test
    void twoFingersPressTwoButtons() {
        tab.open(site.game());
        startGame(() -> tap("Play", "play"));
        touch("touchStart", button(1), button(5));
        puppeteer.pass(3);
        touch("touchEnd");
        puppeteer.pass(20);
        assertPlayed("1:L 2:LB 20:-");
    }

    @Test
    void aThumbSlidesBetweenButtonsAndNothingScrollsOrZooms() {
        openWithSaves("saves/version-1.json");
        startGame(() -> tap("Play", "play"));
        touch("touchStart", button(1), button(6));
        puppeteer.pass(2);
        touch("touchMove", button(2), button(6));
        tab.await(
                "the slide",
                () -> tab.element(button(2)).getDomProperty("className").equals("held"));
        puppeteer.pass(2);
        touch("touchCancel");
        puppeteer.pass(20);
        assertPlayed("2:LD 2:RD 20:-");

        tab.command(
                "Input.synthesizePinchGesture",
                Map.of("x", 120, "y", 250, "scaleFactor", 2, "gestureSourceType", "touch"));
        tab.command(
                "Input.synthesizeScrollGesture",
                Map.of("x", 120, "y", 250, "yDistance", -100, "gestureSourceType", "touch"));
        assertThat(tab.number("visualViewport.scale")).isEqualTo(1);
        assertThat(tab.number("scrollY + document.getElementById('play').scrollTop"))
                .isZero();
    }

    @Test
    void aTouchOnTheFieldKeepsTheGameAwakeWhileTheBrowserHoldsTimersBack() {
        openWithSaves("saves/version-1.json");
        startGame(() -> tap("Play", "play"));
        puppeteer.pass(5);
        touch("touchStart", Tab.FIELD);
        tab.run("framesRun = 0");
        puppeteer.pass(10);
        assertThat(tab.number("framesRun")).isEqualTo(10);
        puppeteer.pass(30);
        assertThat(tab.number("framesRun")).isLessThan(20);
    }

    @Test
    void aSecondFingerPausesAndSoDoesTurningThePhone() {
        openWithSaves("saves/version-1.json");
        startGame(() -> tap("Play", "play"));
        touch("touchStart", button(1));
        touch("touchStart", button(1), part("pause"));
        var pause = tab.element(part("pause")).getRect();
        tab.command(
                "Input.dispatchTouchEvent",
                Map.of(
                        "type",
                        "touchEnd",
                        "touchPoints",
                        List.of(Map.of("id", 1, "x", pause.x + 9, "y", pause.y + 9))));
        tab.awaitScreen("pause");
        touch("touchEnd");
        tap("Resume", "play");
        tab.resize(640, 360, 2);
        tab.awaitScreen("pause");
    }

    @Test
    void theFirstTapAfterAKeyLandsBeforeTheButtonsLoseTheirKeyHints() {
        openWithSaves("saves/version-1.json");
        tab.press("ArrowDown");
        tab.run("addEventListener('click', () => window.atClick = document.documentElement.dataset.device, true)");
        tap("Settings", "settings");
        assertThat(tab.run("return atClick")).isEqualTo("keyboard");
        tab.await(
                "touch",
                () -> tab.element("html").getDomAttribute("data-device").equals("touch"));
    }

    @Test
    void aTouchButtonCanBeRebound() {
        openWithSaves("saves/version-1.json");
        tap("Settings", "settings");
        tap("Controls", "controls");
        tap("Move left", "controls");
        tab.await("the new action", () -> !tab.shows("button", "Move left"));
        assertThat(tab.text(part("status"))).contains("“Move left” has no button.");
        openTitle();
        startGame(() -> tap("Play", "play"));
        touch("touchStart", button(1));
        puppeteer.pass(2);
        assertPlayed("2:R");
    }

    @Test
    void aDragATapAndAFlickPlayAPieceAndThePhoneVibrates() {
        tab.beforeEachPage("window.pulses = []; navigator.vibrate = millis => pulses.push(millis)");
        openWithSaves("saves/version-1.json");
        startGame(() -> tap("Play", "play"));
        int cell = tab.element("#play .table > .well").getRect().width / 10;
        drag(200, 200, 200 - 3 * cell, 200);
        puppeteer.pass(6);
        drag(220, 300, 220, 300);
        puppeteer.pass(2);
        assertPlayed("1:L 1:- 1:L 1:- 1:L 1:- 1:B 1:-");
        drag(150, 200, 150, 300);
        puppeteer.pass(60);
        assertPlayed("1:L 1:- 1:L 1:- 1:L 1:- 1:B 1:- 25:D 35:-");
        assertThat(tab.run("return pulses.join()")).isEqualTo("8,8,8,8,8,16");
    }

    @Test
    void aButtonThatWasDraggedAndResizedIsThereInPlayAndOnScreenAtAnotherSize() {
        openWithSaves("saves/version-1.json", "#/touch");
        Rectangle before = tab.element(button(1)).getRect();
        drag(before.x + 20, before.y + 20, 350, before.y - 180);
        tab.run("arguments[0].focus()", tab.element("#touch [data-ref=height]"));
        tab.press("ArrowRight");
        openTitle();
        startGame(() -> tap("Play", "play"));
        Rectangle after = tab.element(button(1)).getRect();
        assertThat(after.x + after.width).isCloseTo(360, within(1));
        assertThat(after.y + after.height / 2).isCloseTo(before.y + before.height / 2 - 200, within(2));
        assertThat(after.height).isCloseTo(before.height + 4, within(1));
        touch("touchStart", button(1));
        puppeteer.pass(2);
        assertPlayed("2:L");
        tab.resize(320, 400, 2);
        Rectangle small = tab.element(button(1)).getRect();
        assertThat(small.height).isEqualTo(44);
        assertThat(small.x + small.width).isLessThanOrEqualTo(320);
    }

    private void drag(int x, int y, int toX, int toY) {
        for (Map.Entry<String, ?> step : List.of(
                Map.entry("touchStart", Map.of("x", x, "y", y)), Map.entry("touchMove", Map.of("x", toX, "y", toY)))) {
            tab.command(
                    "Input.dispatchTouchEvent", Map.of("type", step.getKey(), "touchPoints", List.of(step.getValue())));
        }
        touch("touchEnd");
    }

    private static String button(int place) {
        return "[data-control=Touch" + place + "]";
    }

    private void tap(String button, String nextScreen) {
        touch("touchStart", List.of(tab.find("button", button)));
        touch("touchEnd");
        tab.awaitScreen(nextScreen);
    }

    private void touch(String type, String... selectors) {
        touch(type, Stream.of(selectors).map(tab::element).toList());
    }

    /** One finger on each element. */
    private void touch(String type, List<WebElement> elements) {
        List<Map<String, Object>> fingers = new ArrayList<>();
        for (WebElement element : elements) {
            var box = element.getRect();
            fingers.add(Map.of("id", fingers.size(), "x", box.x + box.width / 2, "y", box.y + box.height / 2));
        }
        tab.command("Input.dispatchTouchEvent", Map.of("type", type, "touchPoints", fingers));
    }
}
