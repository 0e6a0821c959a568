package tromi.rules.rotation;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tromi.engine.Piece;
import tromi.engine.Shape;
import tromi.rules.pieces.PieceSet;

/**
 * Each piece's orientations, in clockwise order from the one that it spawns in. They are worked out when first wanted,
 * as the page assembles every built-in mode before its title. Threads that race may each make their own.
 */
final class ShapeTable {
    private final List<Piece> pieces;
    private final Function<Piece, List<Shape>> shapes;
    private final List<@Nullable List<Shape>> orientations = new ArrayList<>();

    ShapeTable(PieceSet set, Function<Piece, List<Shape>> shapes) {
        pieces = set.pieces();
        this.shapes = shapes;
        pieces.forEach(piece -> orientations.add(null));
    }

    List<Shape> of(Piece piece) {
        int place = pieces.indexOf(piece);
        List<Shape> known = orientations.get(place);
        if (known == null) {
            known = List.copyOf(shapes.apply(piece));
            orientations.set(place, known);
        }
        return known;
    }
}
