package tromi.bot.coach;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonArray;
import com.eclipsesource.json.JsonObject;
import java.util.ArrayList;
import java.util.List;
import tromi.engine.ActivePiece;
import tromi.rules.json.JsonArrays;
import tromi.rules.json.JsonReader;

/** Where a piece locked, or would have, before any rows cleared. */
public record PieceCells(char letter, List<Cell> cells) {
    /** In a field's own coordinates. */
    public record Cell(int x, int y) {}

    public static PieceCells of(ActivePiece piece) {
        List<Cell> cells = new ArrayList<>();
        for (int cell = 0; cell < piece.shape().size(); cell++) {
            cells.add(new Cell(piece.cellX(cell), piece.cellY(cell)));
        }
        return new PieceCells(piece.kind().letter(), cells);
    }

    public static PieceCells read(JsonReader pieceCells) {
        List<Cell> cells = pieceCells.objects("cells").stream()
                .map(cell -> new Cell(cell.integer("x"), cell.integer("y")))
                .toList();
        return new PieceCells(pieceCells.text("letter").charAt(0), cells);
    }

    /** Whether that is the same kind of piece, on the same cells. */
    public boolean isAt(ActivePiece piece) {
        return equals(of(piece));
    }

    public JsonObject json() {
        JsonArray written =
                JsonArrays.of(cells, cell -> Json.object().add("x", cell.x()).add("y", cell.y()));
        return Json.object().add("letter", String.valueOf(letter)).add("cells", written);
    }
}
