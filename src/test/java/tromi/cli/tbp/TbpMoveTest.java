package tromi.cli.tbp;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tromi.engine.ActivePiece;
import tromi.engine.Piece;
import tromi.engine.Spin;

class TbpMoveTest {
    /** Cells as column and row from the bottom left, for a centre at 4,5. */
    @ParameterizedTest
    @CsvSource({
        "I, 0, 35 45 55 65", "I, 1, 46 45 44 43", "I, 2, 25 35 45 55", "I, 3, 47 46 45 44",
        "O, 0, 46 56 45 55", "O, 1, 45 55 44 54", "O, 2, 35 45 34 44", "O, 3, 36 46 35 45",
        "T, 0, 46 35 45 55", "T, 1, 46 45 55 44", "L, 0, 56 35 45 55", "J, 2, 35 45 55 54",
        "S, 0, 46 56 35 45", "S, 3, 36 35 45 44", "Z, 1, 56 45 55 44"
    })
    void theCentreIsTheProtocols(char letter, int orientation, String cells) {
        ActivePiece piece = new TbpMove(new Piece(letter), orientation, 4, 5, Spin.NONE).piece();
        assertThat(IntStream.range(0, 4).mapToObj(cell -> "" + piece.cellX(cell) + (19 - piece.cellY(cell))))
                .containsExactly(cells.split(" "));
    }
}
