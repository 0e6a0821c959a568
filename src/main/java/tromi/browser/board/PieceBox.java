package tromi.browser.board;

import org.teavm.jso.dom.html.HTMLElement;
import tromi.engine.Field;
import tromi.engine.Game;
import tromi.engine.Piece;
import tromi.engine.Shape;
import tromi.rules.pieces.PieceSet;

/** A canvas of pieces that are not in play, one below the other: the previews, or the hold. */
final class PieceBox {
    private final Surface surface;
    private final Blocks blocks = new Blocks();
    private final boolean centres;
    private PieceSet set = PieceSet.TETROMINOES;

    /** If it does not centre a piece, the piece stands over the columns that it will spawn in. */
    PieceBox(HTMLElement canvas, boolean centres) {
        surface = new Surface(canvas);
        this.centres = centres;
    }

    static int rowsFor(PieceSet set, int pieces) {
        return pieces * (set.spawnRows() + 1) - 1;
    }

    void fit(PieceSet newSet, int pieces, Look look) {
        set = newSet;
        int cell = surface.cellOnScreen(set.cells());
        surface.resize(set.cells(), rowsFor(set, Math.max(1, pieces)), cell);
        blocks.paint(cell, look);
    }

    void describe(String words) {
        surface.canvas().setAttribute("aria-label", words);
    }

    void clear() {
        surface.clear();
    }

    void drawPreviews(Game game) {
        clear();
        for (int place = 0; place < game.rules().previews(); place++) {
            draw(game, game.preview(place), place, false);
        }
    }

    void drawHeld(Game game) {
        clear();
        Piece held = game.heldPiece();
        if (held != null) {
            draw(game, held, 0, !game.canHold());
        }
    }

    void draw(Game game, Piece piece, int place, boolean greyed) {
        Shape shape = game.rules().rotation().spawn(piece, game.field()).shape();
        int cell = surface.cell();
        int across = centres ? (set.cells() - shape.left() - shape.right() - 1) * cell / 2 : 0;
        int down = centres || set != PieceSet.TETROMINOES
                ? (set.spawnRows() + shape.top() - shape.bottom() - 1) * cell / 2
                : 0;
        surface.pen().setTransform(1, 0, 0, 1, across, down + place * (set.spawnRows() + 1) * cell);
        for (int block = 0; block < shape.size(); block++) {
            blocks.stampLive(
                    surface, greyed ? Field.GREY : piece.letter(), shape.column(block), shape.row(block) - shape.top());
        }
        surface.pen().setTransform(1, 0, 0, 1, 0, 0);
    }
}
