package tromi.learn;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import tromi.bot.moves.Landings;
import tromi.engine.ActivePiece;
import tromi.engine.Field;
import tromi.engine.Piece;
import tromi.engine.Rules;

/** Finds an order in which a picture's pieces can be placed on a field, with the rows that clear on the way. */
final class PieceOrder {
    /** Far more than any perfect clear needs, and still quick. */
    private static final int MOST_STEPS = 2000;

    private final Rules rules;
    private final Picture picture;
    private final Set<Picture> deadEnds = new HashSet<>();
    private final List<Piece> order = new ArrayList<>();

    private PieceOrder(Rules rules, Picture picture) {
        this.rules = rules;
        this.picture = picture;
    }

    /** Empty if none was found. */
    static List<Piece> of(Picture picture, Field field, Rules rules) {
        PieceOrder search = new PieceOrder(rules, picture);
        return search.completes(PlacedPieces.NONE, field) ? search.order : List.of();
    }

    private boolean completes(PlacedPieces placed, Field field) {
        Picture left = picture.minus(placed.picture());
        if (left.blocks().isEmpty()) {
            return true;
        }
        if (deadEnds.size() >= MOST_STEPS || !deadEnds.add(left)) {
            return false;
        }
        for (Piece kind : lowestFirst(left)) {
            for (ActivePiece piece : new Landings(rules, field, kind, false).pieces()) {
                if (left.contains(placed.blocksOf(piece, field))
                        && completes(placed.after(piece, field), field.after(piece))) {
                    order.add(0, kind);
                    return true;
                }
            }
        }
        return false;
    }

    private static List<Piece> lowestFirst(Picture left) {
        List<Picture.Block> blocks = new ArrayList<>(left.blocks());
        Collections.reverse(blocks);
        return blocks.stream()
                .map(block -> new Piece(block.letter()))
                .distinct()
                .toList();
    }
}
