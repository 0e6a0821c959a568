package tromi.play.stats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.eclipsesource.json.Json;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tromi.RecordedGames;
import tromi.engine.Buttons;
import tromi.engine.Game;
import tromi.replay.Recording;
import tromi.replay.Replay;
import tromi.replay.SeedSource;
import tromi.replay.Setup;
import tromi.rules.Modes;
import tromi.rules.scenario.InputScript;
import tromi.rules.scenario.Scenario;

class GameStatsTest {
    @Test
    void thePaceIsTheTimeBetweenTwoGamesAtTheSameLine() {
        Replay best = RecordedGames.fortyLines("Ana");
        GameStats theirs = GameStats.of(best);
        Recording late = new Recording("late", best.setup());
        GameStats mine = GameStats.following(late);
        assertThat(mine.paceAgainst(theirs)).isNull();

        IntStream.range(0, 30).forEach(frame -> mine.onFrame(Buttons.NONE, late.step(Buttons.NONE)));
        for (int frame = 0; late.game().lines() < 15; frame++) {
            int held = best.inputLog().heldAfter(frame);
            mine.onFrame(held, late.step(held));
        }

        assertThat(mine.paceAgainst(theirs)).isEqualTo(new Difference("+0.5", -1));
        assertThat(theirs.paceAgainst(mine))
                .as("at a line that the other never reached")
                .isNull();
    }

    @Test
    void theProjectionCarriesTheRateSoFarToTheGoal() {
        Replay replay = RecordedGames.tromi("Ana", 60_000);
        Projection projection = GameStats.of(replay).projection();
        Game game = replay.verified();

        assertThat(projection.scoreOf(RecordedGames.at(replay, 300))).isNull();
        assertThat(projection.scoreOf(game)).isCloseTo(game.score() * 300 / game.lines(), within(51));
        assertThat(new Projection(Modes.MODERN.config(), Modes.MODERN.newGame(1)).isPossible())
                .isFalse();
    }

    @Test
    void aSprintCountsQuadsSpinsAndCombosThatItsScoringIgnores() {
        Technique quads = techniqueOf(
                "'pieces': 'III', 'field': ['X.........'" + ", 'XXXXXXXXX.'".repeat(8) + "]",
                "1:- 1:B 40:R 1:U 1:- 1:B 40:R 1:U");
        assertThat(List.of(quads.quads(), quads.backToBacks(), quads.bestCombo(), quads.spins(), quads.faults()))
                .containsExactly(2, 1, 2, 0, 0);
        assertThat(quads.keysPerPiece()).isEqualTo("3.00");

        Technique spin = techniqueOf(
                "'pieces': 'TI', 'field': ['XXXX......', 'XXX...XXXX', 'XXXX.XXXXX']", "1:- 1:B 1:D 1:- 1:B 1:U");
        assertThat(List.of(spin.spins(), spin.quads(), spin.backToBacks())).containsExactly(1, 0, 0);
    }

    private static Technique techniqueOf(String start, String inputs) {
        String json = "{'mode': 'forty-lines', 'handling': {'softDrop': 'instant'}, " + start + ", 'inputs': '" + inputs
                + "'}";
        Scenario scenario = Scenario.read(Json.parse(json.replace('\'', '"')));
        Recording recording =
                new Recording("a", new Setup(scenario.mode(), scenario.startState(), SeedSource.CHOSEN, List.of()));
        for (String run : inputs.split(" ", -1)) {
            String[] parts = run.split(":", -1);
            int held = parts[1].equals("-") ? Buttons.NONE : InputScript.buttonsIn(parts[1]);
            IntStream.range(0, Integer.parseInt(parts[0])).forEach(frame -> recording.step(held));
        }
        return GameStats.following(recording).technique();
    }
}
