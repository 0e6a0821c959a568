package tromi.learn;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import tromi.engine.Handling;
import tromi.engine.Spin;
import tromi.replay.fumen.FumenField;
import tromi.replay.fumen.FumenPage;
import tromi.replay.fumen.FumenPractice;
import tromi.replay.fumen.PageQueue;
import tromi.rules.scenario.FieldText;

class FumenDrillTest {
    private static Drill drillOf(String queue, String... rows) {
        String cells = ".".repeat(10 * (FumenField.ROWS - rows.length)) + String.join("", rows) + ".".repeat(10);
        FumenPage page = new FumenPage(new FumenField(cells), null, 0, "", null);
        return FumenDrill.of(page, new PageQueue("", queue), FumenPractice.FREE_PLAY);
    }

    private static String piecesOf(Drill drill) {
        return drill.start().firstPieces().stream()
                .map(piece -> String.valueOf(piece.letter()))
                .collect(Collectors.joining());
    }

    @Test
    void aPerfectClearKeepsItsSetupAndDealsItsPieces() {
        Drill drill = drillOf("", "XXXXXXIIII", "XXXXXXLOOJ", "XXXXXXLOOJ", "XXXXXXLLJJ");
        assertThat(FieldText.rows(drill.start().field())).hasSize(4).containsOnly("XXXXXX....");
        assertThat(piecesOf(drill)).isEqualTo("JLOI");
        assertThat(FieldText.rows(Drills.solved(drill, Handling.USUAL).game().field()))
                .isEmpty();
    }

    @Test
    void aPieceThatIsDrawnInTwoPartsComesAfterTheClearBetweenThem() {
        assertThat(piecesOf(drillOf("", ".TTT......", "XXXXXXIIII", "XXTXXXXXXX")))
                .isEqualTo("IT");
    }

    @Test
    void aSpinIsFoundAndColouredRemainsAreSetup() {
        Drill drill = drillOf("", "XXSS......", "XXXTTTXXXX", "XXXXTXXXXX");
        assertThat(FieldText.rows(drill.start().field()).get(0)).isEqualTo("XXSS......");
        assertThat(Drills.solved(drill, Handling.USUAL)
                        .game()
                        .lastLock()
                        .award()
                        .spin())
                .isEqualTo(Spin.T_SPIN);
    }

    @Test
    void thePagesOwnQueueIsDealtIfItCanSolveIt() {
        String[] rows = {"XXXXXXIIII", "XXXXXXLOOJ", "XXXXXXLOOJ", "XXXXXXLLJJ"};
        assertThat(piecesOf(drillOf("IOLJT", rows))).isEqualTo("JLOI");
        assertThat(piecesOf(drillOf("LOJIT", rows))).isEqualTo("LOJIT");
    }

    @Test
    void aPageWithNothingToPlaceIsNoDrill() {
        assertThat(drillOf("", "XXXXXX....")).isNull();
        assertThat(drillOf("", "OO........", "OO........", "..........")).isNull();
    }
}
