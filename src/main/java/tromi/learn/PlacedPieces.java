package tromi.learn;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import tromi.engine.ActivePiece;
import tromi.engine.Field;

/**
 * What a drill has had placed so far. It translates between the field as it is now and a {@link Picture}.
 *
 * @param clearedHeights the picture's rows that have gone, lowest first
 */
record PlacedPieces(Picture picture, List<Integer> clearedHeights) {
    static final PlacedPieces NONE = new PlacedPieces(Picture.EMPTY, List.of());

    /** The blocks that this piece would add. */
    Picture blocksOf(ActivePiece piece, Field field) {
        List<Picture.Block> blocks = new ArrayList<>();
        for (int cell = 0; cell < piece.shape().size(); cell++) {
            blocks.add(new Picture.Block(
                    piece.cellX(cell),
                    heightOf(piece.cellY(cell), field),
                    piece.kind().letter()));
        }
        return new Picture(blocks);
    }

    /** The field does not have the piece yet. */
    PlacedPieces after(ActivePiece piece, Field field) {
        List<Integer> cleared = new ArrayList<>(clearedHeights);
        for (int row = piece.shape().top(); row <= piece.shape().bottom(); row++) {
            if (field.blocksIn(piece.y() + row) + piece.shape().cellsIn(row) == field.width()) {
                cleared.add(heightOf(piece.y() + row, field));
            }
        }
        Collections.sort(cleared);
        return new PlacedPieces(picture.plus(blocksOf(piece, field)), cleared);
    }

    /** The row in which a block of the picture now is. */
    int yOf(Picture.Block block, Field field) {
        int goneBelow = (int) clearedHeights.stream()
                .filter(height -> height < block.height())
                .count();
        return field.height() - 1 - block.height() + goneBelow;
    }

    private int heightOf(int y, Field field) {
        int height = field.height() - 1 - y;
        for (int cleared : clearedHeights) {
            height += cleared <= height ? 1 : 0;
        }
        return height;
    }
}
