package tromi.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static tromi.browser.rig.Tab.part;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tromi.browser.rig.KnownGameTest;
import tromi.browser.rig.Slow;
import tromi.engine.Buttons;
import tromi.play.MatchLoop;
import tromi.play.versus.Seating;
import tromi.player.versus.KeptMatch;
import tromi.rules.json.JsonReader;
import tromi.versus.Match;
import tromi.versus.MatchFile;
import tromi.versus.MatchReplay;
import tromi.versus.Round;

class VersusIT extends KnownGameTest {
    /** The page's own keys for hard drop, until a stack has topped out. */
    private void dropUntilOver() {
        puppeteer.playFromInside(IntStream.range(0, 60)
                .mapToObj(frame -> frame % 2 * Buttons.HARD_DROP)
                .toList());
        puppeteer.hold(Buttons.NONE);
        puppeteer.pass(MatchLoop.ENDING_FRAMES);
    }

    private MatchReplay latestMatch() {
        String kept = (String) tab.run("return localStorage['tromi.match.' + location.hash.split('/')[2]]");
        return KeptMatch.read(new JsonReader(JsonReader.parse(kept))).replay();
    }

    @Test
    void aMatchAgainstTheBotEndsInResultsAndItsFileCanBeWatchedAndTakenOver() {
        tab.catchDownloads();
        tab.open(site.game());
        tab.clickButton("Versus", "1");
        startGame(() -> tab.clickButton("Play the Beginner bot"));
        tab.await("the bot's first piece", () -> {
            puppeteer.pass(5);
            return !tab.text(".other-seats [data-ref=pace]").equals("0.00");
        });
        dropUntilOver();
        assertThat(tab.text("#match-results")).contains("Beginner bot", "wins", "1 – 0", "Garbage rows dug");
        tab.clickButton("Save file");
        String file = tab.downloaded();
        assertThat(MatchFile.parse(file).verified().winner()).isOne();

        tab.dropFile(file);
        tab.awaitScreen("match-replay");
        puppeteer.pass(40);
        tab.press("Space");
        assertThat(tab.text(part("time"))).isEqualTo("0:00.66");
        tab.click("[data-ref=take-overs] button + button");
        assertThat(tab.text("#match .lead-seat bdi")).isEqualTo("Guest");
        Match taken = latestMatch().verified();
        assertThat(Seating.people(taken.setup())).containsExactly(1);
        assertThat(taken.round().frames()).isEqualTo(40);
    }

    @Test
    @Slow
    void twoPlayersShareAKeyboardAndAReloadFindsThemPaused() {
        tab.open(site.game() + "#/versus");
        tab.clickButton("Two players", "Names and controls");
        tab.click("[data-seat='1'] [data-ref=name]");
        tab.type("Mio");
        tab.click("[data-seat='1'] [data-ref=bindings] button");
        tab.press("KeyA");
        assertThat(tab.text(part("status"))).contains("had it for “Move left”, which is now ←");
        tab.press("Escape");
        tab.clickButton("Play");
        assertThat(tab.text("#match")).containsIgnoringWhitespaces("← Move left A");
        startGame(() -> tab.press("Enter"));
        tab.press("KeyA", "KeyD", "KeyW");
        puppeteer.pass(6);
        tab.reload();
        assertThat(tab.text("#match")).contains("Mio", "Paused");
        Round round = latestMatch().verified().round();
        assertThat(List.of(
                        round.side(0).inputLog().heldAfter(1),
                        round.side(1).inputLog().heldAfter(1)))
                .containsExactly(Buttons.RIGHT, Buttons.LEFT);
        assertThat(List.of(round.game(0).placed(), round.game(1).placed())).containsExactly(1, 0);

        tab.click("[data-ref=giving-up] button");
        tab.afterAPause(() -> tab.clickButton("Really give up?"));
        assertThat(tab.text("#match-results h1")).contains("Mio");
        tab.press("Enter");
        assertThat(tab.text("#match .other-seats bdi")).isEqualTo("Mio");
    }
}
