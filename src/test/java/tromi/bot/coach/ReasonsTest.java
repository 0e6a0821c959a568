package tromi.bot.coach;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import tromi.bot.Boards;
import tromi.bot.moves.InputPath;
import tromi.bot.moves.InputSpeed;
import tromi.bot.moves.MoveFinder;
import tromi.bot.strategy.GameObserver;
import tromi.bot.strategy.Lookahead;
import tromi.engine.Game;
import tromi.play.coach.ReviewText;
import tromi.rules.Mode;
import tromi.rules.Modes;
import tromi.rules.json.JsonReader;

/** In each picture the player's placement is on the left, and the better one on the right. */
class ReasonsTest {
    @Test
    void coveredTheWell() {
        assertThat(reason("OT", """
                ........##  ##........
                ........##  ##........
                XXXXXXXXX.  XXXXXXXXX.
                XXXXXXXXX.  XXXXXXXXX.
                """)).isEqualTo("Piece 1 covered the open column");
    }

    @Test
    void missedAQuad() {
        assertThat(reason("IT", """
                ####......  ..........
                XXXXXXXXX.  XXXXXXXXX#
                XXXXXXXXX.  XXXXXXXXX#
                XXXXXXXXX.  XXXXXXXXX#
                XXXXXXXXX.  XXXXXXXXX#
                """)).isEqualTo("Piece 1 missed a four-line clear");
    }

    @Test
    void madeAHole() {
        assertThat(reason("OT", """
                ##........  ..........
                ##........  ....##....
                X.XX......  X.XX##....
                """)).isEqualTo("Piece 1 made a hole");
    }

    @Test
    void leftAnOverhang() {
        assertThat(reason("OT", """
                ##........  ..........
                ##........  .##.......
                X.........  X##.......
                """)).isEqualTo("Piece 1 left a gap under it");
    }

    @Test
    void tookASmallClear() {
        assertThat(reason("LT", """
                ..........  ..#.......
                ........##  ###.......
                XXXXXXXXX#  XXXXXXXXX.
                XXXXXXXXX#  XXXXXXXXX.
                """)).isEqualTo("Piece 1 cleared only 2 lines");
    }

    @Test
    void leftNoPlaceForAPiece() {
        String picture = """
                ..........  .....####.
                ####XXXXX.  ....XXXXX.
                XXXXXXXXX.  XXXXXXXXX.
                XXXXXXXXX.  XXXXXXXXX.
                """;
        assertThat(reason("IS", picture)).isEqualTo("Piece 1 left no place for the next piece, S");
        assertThat(reason("IO", picture)).isEqualTo("Piece 1 left no place for the S piece");
    }

    @Test
    void quadsAreNotAdvisedWhereAnyClearWillDo() {
        assertThat(reason(Modes.FORTY_LINES, "IT", """
                ####......  ..........
                XXXXXXXXX.  XXXXXXXXX#
                XXXXXXXXX.  XXXXXXXXX#
                XXXXXXXXX.  XXXXXXXXX#
                XXXXXXXXX.  XXXXXXXXX#
                """)).doesNotContain("four-line");
        assertThat(reason(Modes.PENTOMINO, "IT", """
                #####.....  .........#
                XXXXXXXXX.  XXXXXXXXX#
                XXXXXXXXX.  XXXXXXXXX#
                XXXXXXXXX.  XXXXXXXXX#
                XXXXXXXXX.  XXXXXXXXX#
                """)).doesNotContain("four-line");
    }

    @Test
    void missedATSpin() {
        assertThat(reason(Modes.VERSUS, "TO", """
            ........#.  ..........
            XXXX...###  XXXX......
            XXX...XXXX  XXX###XXXX
            XXXX.XXXXX  XXXX#XXXXX
            """)).isEqualTo("Piece 1 missed a T-spin");
    }

    @Test
    void spoiledATSlot() {
        assertThat(reason(Modes.VERSUS, "OT", """
            .....##...  ........##
            XXXX.##...  XXXX....##
            XXX...XXXX  XXX...XXXX
            XXXX.XXXXX  XXXX.XXXXX
            """)).isEqualTo("Piece 1 spoiled a T-spin slot");
    }

    private static String reason(String pieces, String picture) {
        return reason(Modes.TROMI, pieces, picture);
    }

    private static String reason(Mode mode, String pieces, String picture) {
        String played = picture.lines().map(row -> row.substring(0, 10)).collect(Collectors.joining("\n"));
        String better = picture.lines().map(row -> row.substring(12)).collect(Collectors.joining("\n"));
        Game game = Boards.spawned(mode, 0, pieces, played);
        List<InputPath> paths = MoveFinder.paths(game, InputSpeed.PERFECT);
        Reason reason = new Reasons(
                        mode,
                        new GameObserver(mode, InputSpeed.PERFECT).visible(game),
                        new Lookahead(mode, InputSpeed.PERFECT, false, 1),
                        Boards.pathsToMarks(paths, game, played).get(0).placement(),
                        Boards.pathsToMarks(paths, game, better).get(0).placement())
                .first();
        // The reason must survive its trip from the worker.
        Reason received = Reason.read(new JsonReader(reason.json()));
        PieceCells cells = PieceCells.of(paths.get(0).piece());
        return ReviewText.heading(new Mistake(1, 0, 0, cells, new Advice(cells, false, List.of()), 0, received));
    }
}
