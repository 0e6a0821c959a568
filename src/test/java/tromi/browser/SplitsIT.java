package tromi.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import tromi.Sprinter;
import tromi.browser.rig.KnownGameTest;
import tromi.browser.rig.Puppeteer;
import tromi.browser.rig.Slow;
import tromi.browser.rig.Tab;
import tromi.engine.Buttons;
import tromi.engine.Game;
import tromi.play.PlayLoop;
import tromi.rules.Modes;

/** Splits, the table of sections, and practice from a level. */
class SplitsIT extends KnownGameTest {
    private static final String SAVES = "saves/version-1.json";
    private static final String PANEL = "#play .live-stats";

    @Test
    void aSecondSprintIsMeasuredAgainstTheFirstLiveAndInItsResults() {
        openWithSaves(SAVES, "#/modes");
        List<Integer> sprint = Sprinter.play(Modes.FORTY_LINES.newGame(SEED));
        startGame(() -> tab.clickButton("40 Lines*"));
        puppeteer.playFromInside(sprint.subList(1, sprint.size()));
        assertThat(tab.text(PANEL)).as("before there is a best").isEmpty();
        puppeteer.pass(PlayLoop.ENDING_FRAMES);

        // Its count-in is a second shorter than the puppeteer waits, so this game starts that much late.
        puppeteer.playAgain(SEED);
        puppeteer.pass(1);
        puppeteer.playFromInside(sprint.subList(1, sprint.size() / 2));
        tab.await("the pace", () -> tab.text(PANEL).contains("+1.0 s"));
        assertThat(tab.text(PANEL)).contains("Lines 1–10", "worse", "Keys/piece");

        puppeteer.playFromInside(sprint.subList(sprint.size() / 2, sprint.size()));
        puppeteer.pass(PlayLoop.ENDING_FRAMES);
        tab.await("the table", () -> tab.text(Tab.part("sections")).contains("+1.0"));
        assertThat(tab.text("#results tbody tr:first-child .worse")).startsWith("+1.0");
        assertThat(tab.text("#results tbody tr:last-child td small")).isEqualTo("±0.0");
        tab.clickButton("Train finesse");
        assertThat(tab.screen()).isEqualTo("drill");
    }

    @Test
    @Slow
    void aLoopedLevelStartsAgainWithNewPiecesAlsoAfterAReloadAndLeavesNoRecord() {
        openWithSaves(SAVES, "#/modes");
        double records = stored("tromi.game.");
        tab.flipSwitch("Practice");
        tab.clickButton("Modern*");
        assertThat(tab.text("#practice tbody tr:nth-child(3)")).contains("Level 3", "0.027G", "30");
        tab.flipSwitch("Loop*");
        startGame(() -> tab.clickButton("Level 3"));
        puppeteer.play(List.of(Buttons.HARD_DROP, Buttons.NONE));
        tab.reload();
        tab.press("Escape");
        puppeteer.pass(Puppeteer.COUNT_IN);

        puppeteer.withSeed(77, () -> puppeteer.pass(30 * Game.FRAMES_PER_SECOND));

        assertThat(tab.text(PANEL)).startsWith("Loop 1");
        assertThat(List.of(tab.text(Tab.figure("level")), tab.text(Tab.figure("score"))))
                .containsExactly("3", "0");
        tab.press("Escape");
        assertThat(List.of(stored("tromi.game."), stored("tromi.playing."))).containsExactly(records, 1.0);
        assertThat(
                        tab.number(
                                "JSON.parse(localStorage[Object.keys(localStorage).find(key => key.startsWith('tromi.playing.'))]).replay.seed"))
                .isEqualTo(77);

        tab.press("Escape");
        puppeteer.pass(Puppeteer.COUNT_IN);
        Object lost = tab.run("return location.hash");
        for (int piece = 0; piece < 16; piece++) {
            puppeteer.play(List.of(Buttons.HARD_DROP, Buttons.NONE));
        }
        assertThat(tab.run("return location.hash"))
                .as("a top-out starts it again too")
                .isNotEqualTo(lost)
                .asString()
                .startsWith("#/play/");
        assertThat(tab.text(PANEL)).doesNotContain("Loop 2");
    }

    private double stored(String prefix) {
        return tab.number("Object.keys(localStorage).filter(key => key.startsWith('" + prefix + "')).length");
    }
}
