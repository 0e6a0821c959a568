package tromi.cli.tbp;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import java.util.List;
import tromi.bot.coach.PieceCells;
import tromi.engine.ActivePiece;
import tromi.engine.Field;
import tromi.engine.Piece;
import tromi.engine.Rotation;
import tromi.engine.Rules;
import tromi.engine.Shape;
import tromi.engine.Spin;
import tromi.rules.Modes;
import tromi.rules.json.Ascii;
import tromi.rules.json.JsonReader;
import tromi.rules.scoring.TSpins;
import tromi.text.Message;

/**
 * A placement as the protocol names it: by its centre cell, counted from the bottom left.
 *
 * @param orientation clockwise steps from north
 */
record TbpMove(Piece kind, int orientation, int x, int y, Spin spin) {
    private static final Rules RULES = Modes.VERSUS.rules();
    private static final List<String> ORIENTATIONS = List.of("north", "east", "south", "west");
    // By orientation: which cell is the centre, in reading order.
    private static final int[] CENTRE_OF_I = {1, 1, 2, 2};
    private static final int[] CENTRE_OF_O = {2, 0, 1, 3};
    private static final int FARTHEST = 100;

    static TbpMove of(ActivePiece piece, Field field) {
        PieceCells.Cell centre = centreOf(piece.kind(), piece.shape(), piece.orientation());
        return new TbpMove(
                piece.kind(),
                piece.orientation(),
                piece.x() + centre.x(),
                RULES.height() - 1 - piece.y() - centre.y(),
                TSpins.of(piece, field));
    }

    static TbpMove read(JsonReader move) {
        JsonReader location = move.object("location");
        int orientation = ORIENTATIONS.indexOf(Ascii.normalize(location.text("orientation")));
        if (orientation < 0) {
            throw location.invalid("orientation", Message.of("cli.tbp.orientation"));
        }
        Spin spin = switch (Ascii.normalize(move.text("spin", "none"))) {
            case "full" -> Spin.T_SPIN;
            case "mini" -> Spin.MINI_T_SPIN;
            default -> Spin.NONE;
        };
        return new TbpMove(
                TbpPosition.pieceOf(location.text("type")),
                orientation,
                (int) location.wholeNumber("x", -FARTHEST, FARTHEST),
                (int) location.wholeNumber("y", -FARTHEST, FARTHEST),
                spin);
    }

    JsonObject json() {
        JsonObject location = Json.object()
                .add("type", String.valueOf(kind.letter()))
                .add("orientation", ORIENTATIONS.get(orientation))
                .add("x", x)
                .add("y", y);
        return Json.object()
                .add("location", location)
                .add("spin", spin == Spin.T_SPIN ? "full" : spin == Spin.MINI_T_SPIN ? "mini" : "none");
    }

    /** In that place, whether or not it fits there. It cannot turn. */
    ActivePiece piece() {
        Field empty = RULES.emptyField();
        ActivePiece turned = RULES.rotation().spawn(kind, empty);
        for (int turn = 0; turn < orientation; turn++) {
            turned.tryRotate(empty, Rotation.CLOCKWISE, 0, 0);
        }
        PieceCells.Cell centre = centreOf(kind, turned.shape(), orientation);
        return new ActivePiece(kind, List.of(turned.shape()), x - centre.x(), RULES.height() - 1 - y - centre.y());
    }

    /** Within the piece's box. */
    private static PieceCells.Cell centreOf(Piece kind, Shape shape, int orientation) {
        if (kind.letter() != 'I' && kind.letter() != 'O') {
            return new PieceCells.Cell(1, 1);
        }
        int cell = (kind.letter() == 'I' ? CENTRE_OF_I : CENTRE_OF_O)[orientation];
        return new PieceCells.Cell(shape.column(cell), shape.row(cell));
    }
}
