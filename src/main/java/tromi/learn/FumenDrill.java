package tromi.learn;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import tromi.engine.Field;
import tromi.engine.Handling;
import tromi.engine.Piece;
import tromi.engine.StartState;
import tromi.replay.fumen.FumenField;
import tromi.replay.fumen.FumenPage;
import tromi.replay.fumen.PageQueue;
import tromi.rules.Mode;
import tromi.rules.pieces.PieceSet;

/** Reads a page of a fumen as wikis draw a solution: the grey blocks are the setup, and the coloured ones are to be placed. */
public final class FumenDrill {
    private FumenDrill() {}

    /** In a mode that {@link FumenPractice#suits}. Null if the page has no coloured pieces that can be placed so. */
    public static @Nullable Drill of(FumenPage page, PageQueue queue, Mode mode) {
        List<String> rows = rowsOf(page);
        Field field = mode.rules().emptyField();
        // A page in the middle of a game has a coloured stack, which is no solution.
        boolean ofAGame = page.piece() != null && queue.pieces().length() > 1;
        if (ofAGame || rows.size() > field.height()) {
            return null;
        }
        List<Picture.Block> coloured = Picture.drawn(rows).blocks();
        // Four blocks of a colour are a piece. Any other number is what is left of earlier pieces.
        Picture picture = new Picture(coloured.stream()
                .filter(block -> coloured.stream()
                                        .filter(other -> other.letter() == block.letter())
                                        .count()
                                % PieceSet.TETROMINOES.cells()
                        == 0)
                .toList());
        laySetup(rows, picture, field);
        List<Piece> order = field.fullRows() == 0 ? PieceOrder.of(picture, field, mode.rules()) : List.of();
        if (order.isEmpty()) {
            return null;
        }
        DrillGoal goal = DrillGoal.ofPictures(List.of(picture), order.size(), true);
        List<Piece> given = (queue.hold() + queue.pieces())
                .chars()
                .mapToObj(letter -> new Piece((char) letter))
                .toList();
        Drill asGiven = new Drill("", mode, StartState.of(field, given), goal);
        return given.size() >= order.size()
                        && !DrillSolver.solve(asGiven, Handling.USUAL).isEmpty()
                ? asGiven
                : new Drill("", mode, StartState.of(field, order), goal);
    }

    /** Whether the page looks like a solution, even if {@link #of} finds no way to play it. */
    public static boolean drawsASolution(FumenPage page) {
        List<String> rows = rowsOf(page);
        return page.piece() == null
                && String.join("", rows).indexOf(Field.GREY) >= 0
                && !Picture.drawn(rows).blocks().isEmpty();
    }

    /** With the page's own piece drawn in, and without rows that the setup alone fills. */
    private static List<String> rowsOf(FumenPage page) {
        FumenField drawn = page.fieldWithPiece();
        return IntStream.range(drawn.topRow(), FumenField.ROWS)
                .mapToObj(drawn::row)
                .filter(row -> !row.chars().allMatch(letter -> letter == Field.GREY))
                .toList();
    }

    private static void laySetup(List<String> rows, Picture picture, Field field) {
        for (int height = 0; height < rows.size(); height++) {
            String row = rows.get(rows.size() - 1 - height);
            for (int x = 0; x < row.length(); x++) {
                char letter = row.charAt(x);
                if (letter != Field.EMPTY && !picture.blocks().contains(new Picture.Block(x, height, letter))) {
                    field.fill(x, field.height() - 1 - height, letter);
                }
            }
        }
    }
}
