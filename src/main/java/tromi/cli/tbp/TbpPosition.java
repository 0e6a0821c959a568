package tromi.cli.tbp;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonArray;
import com.eclipsesource.json.JsonObject;
import com.eclipsesource.json.JsonValue;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tromi.bot.moves.InputPath;
import tromi.engine.ActivePiece;
import tromi.engine.Chain;
import tromi.engine.Field;
import tromi.engine.Game;
import tromi.engine.Piece;
import tromi.engine.Rules;
import tromi.engine.StartState;
import tromi.rules.Modes;
import tromi.rules.json.FormatException;
import tromi.rules.json.JsonArrays;
import tromi.rules.json.JsonReader;
import tromi.text.Message;

/**
 * What the message {@code start} holds.
 *
 * @param queue the piece in play first
 */
record TbpPosition(Field field, List<Piece> queue, @Nullable Piece held, Chain chain) {
    private static final Rules RULES = Modes.VERSUS.rules();
    private static final int BOARD_ROWS = 40;
    private static final int LONGEST_QUEUE = 1000;

    static TbpPosition of(Game game) {
        return new TbpPosition(
                game.field().copy(),
                StartState.at(game).firstPieces(),
                game.heldPiece(),
                game.attackCounts().chain());
    }

    /** The protocol has nulls, which {@link JsonReader} would refuse. */
    static TbpPosition read(JsonObject start) {
        JsonReader reader = new JsonReader(start);
        List<Piece> queue = itemsOf(start.get("queue"), "queue", LONGEST_QUEUE).stream()
                .map(TbpPosition::pieceOf)
                .toList();
        JsonValue held = start.get("hold");
        return new TbpPosition(
                fieldOf(itemsOf(start.get("board"), "board", BOARD_ROWS)),
                queue,
                held == null || held.isNull() ? null : pieceOf(held),
                new Chain(reader.count("combo", Short.MAX_VALUE, 0), reader.flag("back_to_back", false)));
    }

    JsonObject start() {
        JsonArray board = Json.array();
        for (int y = RULES.height() - 1; board.size() < BOARD_ROWS; y--) {
            JsonArray row = Json.array();
            for (int x = 0; x < RULES.width(); x++) {
                char letter = y < -field.hiddenRows() ? Field.EMPTY : field.letterAt(x, y);
                row.add(
                        letter == Field.EMPTY
                                ? Json.NULL
                                : Json.value(letter == Field.GREY ? "G" : String.valueOf(letter)));
            }
            board.add(row);
        }
        return TbpLines.message("start")
                .add("hold", held == null ? Json.NULL : letterOf(held))
                .add("queue", JsonArrays.of(queue, TbpPosition::letterOf))
                .add("combo", chain.combo())
                .add("back_to_back", chain.backToBack())
                .add("board", board);
    }

    TbpPosition with(Piece next) {
        if (queue.size() == LONGEST_QUEUE) {
            throw new FormatException(Message.of("cli.tbp.list", "key", "queue", "most", LONGEST_QUEUE));
        }
        return new TbpPosition(
                field, Stream.concat(queue.stream(), Stream.of(next)).toList(), held, chain);
    }

    /** A piece other than the first in the queue means that hold was used. */
    TbpPosition after(TbpMove move) {
        ActivePiece piece = move.piece();
        boolean holds = !queue.isEmpty() && !queue.get(0).equals(move.kind());
        int taken = holds && held == null ? 2 : 1;
        if (queue.size() < taken
                || !piece.fitsIn(field)
                || !move.kind().equals(holds && held != null ? held : queue.get(taken - 1))) {
            throw new FormatException(Message.of("cli.tbp.impossiblePlay"));
        }
        Field next = field.after(piece);
        int lines = (blocksIn(field) + piece.shape().size() - blocksIn(next)) / RULES.width();
        return new TbpPosition(
                next, queue.subList(taken, queue.size()), holds ? queue.get(0) : held, chain.after(lines, move.spin()));
    }

    /** Whether the protocol can say what this path does: it has no way to swap a piece for its like. */
    boolean canName(InputPath path) {
        return path.holds() != path.piece().kind().equals(queue.get(0))
                && !(path.holds() && held == null && queue.size() < 2);
    }

    static JsonValue letterOf(Piece piece) {
        return Json.value(String.valueOf(piece.letter()));
    }

    static Piece pieceOf(String letter) {
        return RULES.pieces().stream()
                .filter(piece -> letter.strip().equalsIgnoreCase(String.valueOf(piece.letter())))
                .findFirst()
                .orElseThrow(
                        () -> new FormatException(Message.of("cli.tbp.piece", "found", FormatException.quote(letter))));
    }

    private static Piece pieceOf(JsonValue letter) {
        return pieceOf(letter.isString() ? letter.asString() : letter.toString());
    }

    /** Rows above our field's hidden ones are left out: no piece could enter under them anyway. */
    private static Field fieldOf(List<JsonValue> rows) {
        Field field = RULES.emptyField();
        for (int row = 0; row < Math.min(rows.size(), RULES.height() + RULES.hiddenRows()); row++) {
            List<JsonValue> cells = itemsOf(rows.get(row), "board", RULES.width());
            for (int x = 0; x < cells.size(); x++) {
                if (!cells.get(x).isNull()) {
                    field.fill(x, RULES.height() - 1 - row, Field.GREY);
                }
            }
        }
        return field;
    }

    private static List<JsonValue> itemsOf(@Nullable JsonValue list, String key, int most) {
        if (list instanceof JsonArray array && array.size() <= most) {
            return array.values();
        }
        throw new FormatException(Message.of("cli.tbp.list", "key", key, "most", most));
    }

    private static int blocksIn(Field field) {
        return IntStream.range(field.topRow(), field.height())
                .map(field::blocksIn)
                .sum();
    }
}
