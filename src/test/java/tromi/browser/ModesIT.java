package tromi.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import tromi.Fixtures;
import tromi.Sprinter;
import tromi.browser.rig.KnownGameTest;
import tromi.browser.rig.Puppeteer;
import tromi.browser.rig.Slow;
import tromi.browser.rig.Tab;
import tromi.engine.Buttons;
import tromi.engine.Game;
import tromi.engine.GameState;
import tromi.play.PlayLoop;
import tromi.rules.GameClock;
import tromi.rules.Mode;
import tromi.rules.Modes;

/** The built-in modes in the page, beside the same game on the JVM. */
class ModesIT extends KnownGameTest {
    private static final String SAVES = "saves/version-1.json";

    @Test
    void aSprintIsPlayedToItsEndAndItsTimeIsTheRecord() {
        open(Modes.FORTY_LINES);
        Game twin = Modes.FORTY_LINES.newGame(SEED);
        List<Integer> buttons = Sprinter.play(twin);

        puppeteer.playFromInside(buttons.subList(1, buttons.size()));
        assertThat(tab.text(Tab.part("time") + " dd")).isEqualTo(GameClock.exact(twin.frames()));
        puppeteer.pass(PlayLoop.ENDING_FRAMES);

        assertThat(twin.state()).isEqualTo(GameState.FINISHED);
        assertThat(tab.text(Tab.part("total"))).isEqualTo(GameClock.exact(twin.frames()));
        assertThat(tab.text("#results")).contains("40 Lines", "Finished").doesNotContain("meter");
        tab.press("Escape");
        assertThat(tab.focused()).isEqualTo("40 Lines Best " + GameClock.exact(twin.frames()));
        assertThat(tab.find("button", "Tromi Best*").getText()).contains("Best 320,000");
    }

    @Test
    void pressesInOneFrameActInTheOrderThatTheyWereMade() {
        open(Modes.FORTY_LINES);

        tab.press("Space", "ArrowLeft", "ShiftLeft", "KeyA", "ArrowUp", "ArrowRight", "Space", "ArrowLeft");
        puppeteer.pass(12);

        assertShown("forty-lines", "{}", "1:U 1:L 1:H 1:F 1:B 1:R 1:U 1:L");
        assertThat(tab.text(Tab.part("pieces") + " dd")).isEqualTo("2");
        assertThat(ink("hold")).isPositive();
    }

    @Test
    void aSprintGivenUpShowsItsLinesOnceAndItsTime() {
        open(Modes.FORTY_LINES);
        puppeteer.pass(60);
        tab.press("Escape");
        tab.clickButton("Give up");

        assertThat(tab.text(Tab.part("total"))).isEqualTo("0 of 40");
        assertThat(tab.text("#results [data-stat=time]")).startsWith("0:01");
        assertThat(tab.run("return document.querySelector('#results [data-stat=lines]')"))
                .isNull();
    }

    @Test
    @Slow
    void thePlayersHandlingAndDoubleTapAreKeptAndUsed() {
        openWithSaves(SAVES, "#/settings");
        tab.clickButton("Handling");
        slide("DAS", "ArrowLeft", 20);
        slide("ARR", "Home", 1);
        slide("Soft drop*", "End", 1);
        tab.flipSwitch("Double-tap soft drop to hard drop");
        tab.reload();
        tab.goTo("#/modes");
        start(Modes.MODERN);

        puppeteer.play(Collections.nCopies(9, Buttons.RIGHT));
        puppeteer.play(List.of(Buttons.DOWN, Buttons.NONE));
        assertShown("modern", "{'das': 8, 'arr': 0, 'softDrop': 'instant'}", "9:R 1:D 1:-");
        assertThat(puppeteer.pieceOnScreen()).contains("9,19");

        puppeteer.play(List.of(Buttons.DOWN, Buttons.NONE));
        assertShown("modern", "{'das': 8, 'arr': 0, 'softDrop': 'instant'}", "9:R 1:D 1:- 1:U 1:-");
    }

    @Test
    void garbageIsWarnedOfUntilItRisesAndRestartIsOneKey() {
        open(Modes.MODERN);
        Game twin = Fixtures.play("{'mode': 'modern', 'inputs': '1:-'}");
        while (twin.garbageComing() == 0) {
            twin.step(Buttons.NONE);
        }

        puppeteer.pass(twin.frames() - 2);
        assertThat(tab.element(Tab.part("garbage")).isDisplayed()).isFalse();
        puppeteer.pass(1);
        assertThat(tab.element(Tab.part("garbage")).isDisplayed()).isTrue();
        puppeteer.pass(120);
        tab.press("Space");
        puppeteer.pass(2);
        assertThat(tab.element(Tab.part("garbage")).isDisplayed()).isFalse();
        assertThat(tab.text(Tab.part("score") + " dd")).isNotEqualTo("0");

        tab.press("Escape");
        tab.clickButton("How to play");
        assertThat(tab.text("#guide"))
                .contains("Modern", "dashed line", "Back-to-back")
                .doesNotContain("Twists");
        tab.press("Escape", "Escape", "KeyR");
        assertThat(tab.text(Tab.part("score") + " dd")).isEqualTo("0");
    }

    @Test
    @Slow
    void everyBuiltInModeShowsItsOwnBoxesAndPlaysAsOnTheJvm() {
        openWithSaves(SAVES, "#/modes");
        for (Mode mode : Modes.ALL) {
            start(mode);
            puppeteer.play(List.of(Buttons.NONE, Buttons.LEFT, Buttons.NONE, Buttons.RIGHT, Buttons.NONE));

            assertShown(mode.id(), "{}", "1:- 1:L 1:- 1:R 1:-");
            boolean holds = mode.rules().controls().hold();
            assertThat(tab.element(Tab.part("hold")).isDisplayed())
                    .as(mode.id())
                    .isEqualTo(holds);
            assertThat(ink(holds ? "queue" : "preview")).as(mode.id()).isPositive();
            tab.press("Escape");
            tab.clickButton("Give up", "Back");
        }
    }

    @Test
    @Slow
    void practiceLastsUntilTheListIsLeftAndTheGuidesSurviveAReload() {
        openWithSaves(SAVES, "#/modes");
        tab.flipSwitch("Practice");
        startGame(() -> tab.clickButton("Modern*", "Level 1"));
        tab.press("Escape");
        assertThat(tab.shows("button", "Hints*")).isTrue();
        tab.clickButton("How to play");
        tab.awaitAddress("#/guide/modern");
        tab.reload();
        assertThat(tab.shows("heading", "Modern")).isTrue();

        tab.goTo("#/help");
        assertThat(tab.text("#help")).contains("rank-up target", "Rotate left");
        tab.goTo("#/modes");
        tab.flipSwitch("Practice");
        tab.clickButton("Edit Modern", "Back");
        assertThat(tab.focused()).isEqualTo("Edit Modern");
        assertThat(tab.find("switch", "Practice").getDomAttribute("aria-checked"))
                .isEqualTo("true");
        tab.awaitAddress("#/modes");
        tab.back();
        tab.forward();
        assertThat(tab.find("switch", "Practice").getDomAttribute("aria-checked"))
                .isEqualTo("false");
    }

    private void open(Mode mode) {
        openWithSaves(SAVES, "#/modes");
        start(mode);
    }

    private void start(Mode mode) {
        startGame(() -> tab.clickButton(mode.name() + "*"));
    }

    private void slide(String name, String key, int presses) {
        tab.focus("slider", name);
        Collections.nCopies(presses, key).forEach(tab::press);
    }

    private void assertShown(String mode, String handling, String inputs) {
        Game twin =
                Fixtures.play("{'mode': '" + mode + "', 'handling': " + handling + ", 'inputs': '1:- " + inputs + "'}");
        assertThat(puppeteer.pieceOnScreen()).as("%s after %s", mode, inputs).isEqualTo(Puppeteer.pieceOf(twin));
    }

    private double ink(String canvas) {
        return tab.number(
                "(c => c.getContext('2d').getImageData(0, 0, c.width, c.height).data.filter(v => v).length)(document.querySelector(\""
                        + Tab.part(canvas) + "\"))");
    }
}
