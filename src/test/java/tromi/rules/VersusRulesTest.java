package tromi.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static tromi.Problems.assertProblem;

import com.eclipsesource.json.JsonObject;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tromi.Fixtures;
import tromi.engine.Chain;
import tromi.engine.Game;
import tromi.engine.LockAttack;
import tromi.engine.Spin;
import tromi.rules.config.ModeConfig;
import tromi.rules.config.Options;
import tromi.rules.scenario.FieldText;
import tromi.rules.scenario.Simulation;
import tromi.rules.scoring.VersusAttack;
import tromi.rules.speed.SpeedTables;

class VersusRulesTest {
    private static final String FOUR_ROWS = "'XXX.XXXXXX', 'XXX.XXXXXX', 'XXX.XXXXXX', 'XXX.XXXXXX'";
    /** Stands an I up over the fourth column, and drops it. */
    private static final String I_IN_THE_WELL = "1:- 1:A 1:L 1:U";

    @ParameterizedTest
    @CsvSource({
        "1, NONE, 0, false, 0",
        "2, NONE, 0, false, 1",
        "3, NONE, 0, true, 2",
        "4, NONE, 0, false, 4",
        "4, NONE, 0, true, 5",
        "1, T_SPIN, 0, false, 2",
        "2, T_SPIN, 0, true, 5",
        "3, T_SPIN, 0, false, 6",
        "1, MINI_T_SPIN, 0, false, 0",
        "1, MINI_T_SPIN, 0, true, 1",
        "2, MINI_T_SPIN, 0, false, 1",
        "4, NONE, 4, true, 7"
    })
    void aClearEarnsByTheTable(int lines, Spin spin, int combo, boolean backToBack, int rows) {
        Chain before = new Chain(combo, backToBack);
        assertThat(VersusAttack.RULES.rows(lines, spin, before, false)).isEqualTo(rows);
        assertThat(VersusAttack.RULES.rows(lines, spin, before, true)).isEqualTo(10);
    }

    @Test
    void clearsInARowAddMoreAndMore() {
        assertThat(IntStream.range(0, 13)
                        .map(before -> VersusAttack.RULES.rows(1, Spin.NONE, new Chain(before, false), false)))
                .containsExactly(0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5, 5);
    }

    @Test
    void onlyAnEasyClearBreaksBackToBack() {
        Chain afterAQuad = Chain.NONE.after(4, Spin.NONE);
        assertThat(afterAQuad.after(0, Spin.NONE)).isEqualTo(new Chain(0, true));
        assertThat(afterAQuad.after(1, Spin.MINI_T_SPIN)).isEqualTo(new Chain(2, true));
        assertThat(afterAQuad.after(3, Spin.NONE)).isEqualTo(new Chain(2, false));
        assertThat(Chain.NONE.after(0, Spin.T_SPIN)).isEqualTo(Chain.NONE);
    }

    @ParameterizedTest
    @CsvSource({"1, 3, 0", "4, 0, 0", "7, 0, 3"})
    void anAttackFirstCancelsWaitingRows(int incoming, int sent, int waiting) {
        JsonObject result = Simulation.result(Fixtures.play("{'mode': 'versus', 'pieces': 'I', 'field': [" + FOUR_ROWS
                + ", '.XXXXXXXXX'], 'incoming': [{'frame': 1, 'rows': " + incoming + ", 'gap': 0}], 'inputs': '"
                + I_IN_THE_WELL + "'}"));
        assertThat(Stream.of("attack", "sent", "waiting").map(key -> result.getInt(key, -1)))
                .containsExactly(4, sent, waiting);
    }

    @Test
    void theOldestRowsAreCancelledAndTheRestRise() {
        Game game = Fixtures.play(
                "{'mode': 'versus', 'pieces': 'IO', 'field': [" + FOUR_ROWS + ", '.XXXXXXXXX'], 'incoming': ["
                        + "{'frame': 1, 'rows': 3, 'gap': 8}, {'frame': 2, 'rows': 3, 'gap': 9}], 'inputs': '"
                        + I_IN_THE_WELL + " 20:- 1:U'}");
        assertThat(FieldText.rows(game.field()))
                .containsExactly("....OO....", "....OO....", ".XXXXXXXXX", "XXXXXXXXX.", "XXXXXXXXX.");
    }

    @Test
    void anEmptiedFieldSendsTen() {
        Game game = Fixtures.play(
                "{'mode': 'versus', 'pieces': 'I', 'field': [" + FOUR_ROWS + "], 'inputs': '" + I_IN_THE_WELL + "'}");
        assertThat(game.lastLock().attack()).isEqualTo(new LockAttack(10, 0, Spin.NONE, 1, false, true));
    }

    @Test
    void aModeWithoutAttackReportsNoneAndAnyModeCanHaveIt() {
        assertThat(Simulation.result(Modes.FORTY_LINES.newGame(1)).names()).doesNotContain("attack", "sent", "waiting");
        String file = ModeFile.writeShort(Modes.custom("Duel", "", ModeConfig.TROMI.with(Options.ATTACK, true)))
                .toString();
        assertThat(Simulation.result(ModeFile.parse(file).newGame(1)).names()).contains("attack");
        assertProblem(() -> ModeFile.parse(file.replace("\"version\":2", "\"version\":1")))
                .contains("\"garbage.attack\" needs version 2");
    }

    @Test
    void gravityRisesOnlyAfterTwoMinutes() {
        assertThat(SpeedTables.VERSUS.rows().stream()
                        .limit(2)
                        .map(row -> row.from() + " " + row.speed().gravity()))
                .containsExactly("0 17", "120 21");
    }
}
