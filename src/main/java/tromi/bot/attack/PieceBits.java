package tromi.bot.attack;

import java.util.ArrayList;
import java.util.List;
import tromi.engine.ActivePiece;
import tromi.engine.Field;
import tromi.engine.Piece;
import tromi.engine.Rotation;
import tromi.engine.Shape;
import tromi.rules.Modes;
import tromi.rules.rotation.SuperRotation;

/** A tetromino under SRS, for {@link Columns}. Its place is the left column and the bottom row of its cells. */
final class PieceBits {
    static final List<PieceBits> ALL =
            Modes.VERSUS.rules().pieces().stream().map(PieceBits::new).toList();

    final char letter;
    final int orientations;
    /** By orientation: the bits of each of its columns. */
    final int[][] columns;
    /** By orientation: the first one that has the same outline. */
    final int[] alike;
    /** By orientation, then clockwise or not: the pairs of right and up by which its place may move. */
    final int[][][] kicks;

    final int spawnColumn;

    private PieceBits(Piece kind) {
        Field field = Modes.VERSUS.rules().emptyField();
        ActivePiece piece = Modes.VERSUS.rules().rotation().spawn(kind, field);
        letter = kind.letter();
        spawnColumn = piece.x() + piece.shape().left();
        List<Shape> shapes = new ArrayList<>(List.of(piece.shape()));
        while (piece.tryRotate(field, Rotation.CLOCKWISE, 0, 0) && piece.orientation() > 0) {
            shapes.add(piece.shape());
        }
        orientations = shapes.size();
        columns = new int[orientations][];
        alike = new int[orientations];
        kicks = new int[orientations][][];
        for (int from = 0; from < orientations; from++) {
            Shape shape = shapes.get(from);
            columns[from] = columnsOf(shape);
            alike[from] = from >= 2 && shape.looksLike(shapes.get(from - 2)) ? from - 2 : from;
            kicks[from] = new int[][] {kicksOf(shapes, from, true), kicksOf(shapes, from, false)};
        }
    }

    static PieceBits of(Piece kind) {
        return ALL.get(Modes.VERSUS.rules().pieces().indexOf(kind));
    }

    int turned(int orientation, boolean clockwise) {
        return (orientation + (clockwise ? 1 : orientations - 1)) % orientations;
    }

    void place(int[] field, int orientation, int x, int y) {
        int[] bits = columns[orientation];
        for (int column = 0; column < bits.length; column++) {
            field[x + column] |= bits[column] << y;
        }
    }

    private static int[] columnsOf(Shape shape) {
        int[] bits = new int[shape.right() - shape.left() + 1];
        for (int cell = 0; cell < shape.size(); cell++) {
            bits[shape.column(cell) - shape.left()] |= 1 << (shape.bottom() - shape.row(cell));
        }
        return bits;
    }

    private int[] kicksOf(List<Shape> shapes, int orientation, boolean clockwise) {
        Shape from = shapes.get(orientation);
        Shape to = shapes.get(turned(orientation, clockwise));
        int[] moves = orientations == 1 ? new int[0] : SuperRotation.kicks(from, orientation, clockwise);
        for (int kick = 0; kick < moves.length; kick += 2) {
            moves[kick] += to.left() - from.left();
            moves[kick + 1] += from.bottom() - to.bottom();
        }
        return moves;
    }
}
