package tromi.rules.rotation;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import tromi.engine.ActivePiece;
import tromi.engine.Field;
import tromi.engine.Piece;
import tromi.engine.Rotation;
import tromi.engine.RotationSystem;
import tromi.engine.Shape;
import tromi.rules.pieces.PieceSet;

/** SRS: pieces rotate about the middle of their box, and a blocked rotation tries four more places. */
public final class SuperRotation implements RotationSystem {
    /**
     * Pairs of right and up, for the clockwise rotation out of each orientation. The rotation back tries the opposite of each.
     */
    private static final int[][] KICKS = {
        {0, 0, -1, 0, -1, 1, 0, -2, -1, -2},
        {0, 0, 1, 0, 1, -1, 0, 2, 1, 2},
        {0, 0, 1, 0, 1, 1, 0, -2, 1, -2},
        {0, 0, -1, 0, -1, -1, 0, 2, -1, 2}
    };

    private static final int[][] LONG_KICKS = {
        {0, 0, -2, 0, 1, 0, -2, -1, 1, 2},
        {0, 0, -1, 0, 2, 0, -1, 2, 2, -1},
        {0, 0, 2, 0, -1, 0, 2, 1, -1, -2},
        {0, 0, 1, 0, -2, 0, 1, -2, -2, 1}
    };

    /** SRS has no 180° rotations. These are TETR.IO's kicks; that the I piece uses them too is our own choice. */
    private static final int[][] HALF_KICKS = {
        {0, 0, 0, 1, 1, 1, -1, 1, 1, 0, -1, 0},
        {0, 0, 1, 0, 1, 2, 1, 1, 0, 2, 0, 1},
        {0, 0, 0, -1, -1, -1, 1, -1, -1, 0, 1, 0},
        {0, 0, -1, 0, -1, 2, -1, 1, 0, 2, 0, 1}
    };

    private static final int ORIENTATIONS = 4;

    private final Map<Piece, List<Shape>> orientations;

    SuperRotation(PieceSet set) {
        orientations = ShapeDiagrams.table(
                set, piece -> rotated(ShapeDiagrams.of(set, piece), piece.letter() == 'O' ? 1 : ORIENTATIONS));
    }

    /** Just above the field, and one row lower if there is room; or, with no hidden rows, against the ceiling. */
    @Override
    public ActivePiece spawn(Piece kind, Field field) {
        List<Shape> shapes = Objects.requireNonNull(orientations.get(kind));
        Shape first = shapes.get(0);
        int x = (field.width() - first.right() - 1) / 2;
        if (field.hiddenRows() == 0) {
            return new ActivePiece(kind, shapes, x, -first.top());
        }
        int y = -1 - first.bottom();
        return new ActivePiece(kind, shapes, x, field.fits(first, x, y) && field.fits(first, x, y + 1) ? y + 1 : y);
    }

    @Override
    public boolean rotate(ActivePiece piece, Field field, Rotation direction) {
        boolean back = direction == Rotation.COUNTER_CLOCKWISE;
        int[][] quarterKicks = piece.shape().length() > 3 ? LONG_KICKS : KICKS;
        int from = back ? (piece.orientation() + ORIENTATIONS - 1) % ORIENTATIONS : piece.orientation();
        int[] kicks = (direction == Rotation.HALF ? HALF_KICKS : quarterKicks)[from];
        int sign = back ? -1 : 1;
        for (int kick = 0; kick < kicks.length; kick += 2) {
            if (piece.tryRotate(field, direction, sign * kicks[kick], -sign * kicks[kick + 1])) {
                if (direction != Rotation.HALF && kick == kicks.length - 2) {
                    piece.noteLastKick();
                }
                return true;
            }
        }
        return false;
    }

    /** The pairs of right and up that a quarter turn out of this orientation tries, for a search that has no {@link Field}. */
    public static int[] kicks(Shape shape, int orientation, boolean clockwise) {
        int[] kicks = (shape.length() > 3 ? LONG_KICKS : KICKS)
                [clockwise ? orientation : (orientation + ORIENTATIONS - 1) % ORIENTATIONS];
        return Arrays.stream(kicks).map(step -> clockwise ? step : -step).toArray();
    }

    private static List<Shape> rotated(String[] first, int count) {
        return Stream.iterate(first, ShapeDiagrams::rotatedClockwise)
                .limit(count)
                .map(Shape::drawn)
                .toList();
    }
}
