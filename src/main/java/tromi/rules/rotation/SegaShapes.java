package tromi.rules.rotation;

import java.util.ArrayList;
import java.util.List;
import tromi.engine.Piece;
import tromi.engine.Shape;

/** The orientations of Sega's arcade games, in which a piece rests on the bottom of its box. */
final class SegaShapes {
    private static final List<Shape> I = strip(
            ".... ..X.", //
            "XXXX ..X.", //
            ".... ..X.", //
            ".... ..X.");
    private static final List<Shape> O = strip(
            "....", //
            ".XX.", //
            ".XX.");
    private static final List<Shape> S = strip(
            "... X..", //
            ".XX XX.", //
            "XX. .X.");
    private static final List<Shape> Z = strip(
            "... ..X", //
            "XX. .XX", //
            ".XX .X.");
    private static final List<Shape> T = strip(
            "... .X. ... .X.", //
            "XXX XX. .X. .XX", //
            ".X. .X. XXX .X.");
    private static final List<Shape> J = strip(
            "... .X. ... .XX", //
            "XXX .X. X.. .X.", //
            "..X XX. XXX .X.");
    private static final List<Shape> L = strip(
            "... XX. ... .X.", //
            "XXX .X. ..X .X.", //
            "X.. .X. XXX .XX");

    private SegaShapes() {}

    /** In clockwise order, from the one that the piece spawns in. */
    static List<Shape> of(Piece piece) {
        return switch (piece.letter()) {
            case 'I' -> I;
            case 'O' -> O;
            case 'S' -> S;
            case 'Z' -> Z;
            case 'T' -> T;
            case 'J' -> J;
            case 'L' -> L;
            default -> throw new IllegalArgumentException("Sega's games have no piece " + piece.letter());
        };
    }

    /** Cuts a row of pictures apart at its spaces. */
    private static List<Shape> strip(String... rows) {
        int width = (rows[0] + " ").indexOf(' ');
        List<Shape> shapes = new ArrayList<>();
        for (int left = 0; left < rows[0].length(); left += width + 1) {
            String[] picture = new String[rows.length];
            for (int row = 0; row < rows.length; row++) {
                picture[row] = rows[row].substring(left, left + width);
            }
            shapes.add(Shape.drawn(picture));
        }
        return List.copyOf(shapes);
    }
}
