package tromi.rules.scenario;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonArray;
import com.eclipsesource.json.JsonObject;
import com.eclipsesource.json.JsonValue;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tromi.engine.ActivePiece;
import tromi.engine.Game;
import tromi.rules.json.FormatException;
import tromi.rules.json.JsonItems;
import tromi.rules.json.JsonReader;
import tromi.text.Message;

/** Plays a file of scenarios and writes down where each game stands at the end. */
public final class Simulation {
    public static final int MAX_SCENARIOS = 100_000;

    private Simulation() {}

    /**
     * The lines of one result for one scenario, or of an array of results for an array. Each scenario is played as its
     * line is taken, so that memory does not grow with their number.
     */
    public static Stream<String> lines(String text) {
        if (!JsonItems.isArray(text)) {
            return Stream.of(resultOf(JsonReader.parse(text)));
        }
        JsonItems scenarios = new JsonItems(text, MAX_SCENARIOS);
        checkAll(scenarios);
        int last = scenarios.size() - 1;
        Stream<String> results = IntStream.rangeClosed(0, last)
                .mapToObj(place -> resultOf(scenarios.get(place)) + (place < last ? "," : ""));
        return Stream.concat(Stream.concat(Stream.of("["), results), Stream.of("]"));
    }

    public static JsonObject result(Game game) {
        ActivePiece piece = game.piece();
        JsonObject result = Json.object()
                .add("state", game.state().id())
                .add("frames", game.frames())
                .add("score", game.score())
                .add("lines", game.lines())
                .add("placed", game.placed())
                .add("piece", piece == null ? Json.NULL : cells(piece))
                .add("field", Json.array(FieldText.rows(game.field()).toArray(new String[0])));
        return game.rules().attack() == null
                ? result
                : result.add("attack", game.attackCounts().earned())
                        .add("sent", game.attackCounts().sent())
                        .add("waiting", game.waitingRows());
    }

    private static String resultOf(JsonValue scenario) {
        return result(Scenario.read(scenario).play()).toString();
    }

    /** Before any is played, so that a fault is reported at once and no result is printed. */
    private static void checkAll(JsonItems scenarios) {
        if (scenarios.size() > MAX_SCENARIOS) {
            throw new FormatException(
                    Message.of("error.scenario.tooMany", "count", scenarios.size(), "most", MAX_SCENARIOS));
        }
        for (int place = 0; place < scenarios.size(); place++) {
            JsonValue scenario = scenarios.get(place);
            try {
                Scenario.read(scenario);
            } catch (FormatException e) {
                throw e.in(Message.of("error.place.scenario", "number", place + 1));
            }
        }
    }

    private static JsonArray cells(ActivePiece piece) {
        JsonArray cells = Json.array();
        for (int cell = 0; cell < piece.shape().size(); cell++) {
            cells.add(Json.array(piece.cellX(cell), piece.cellY(cell)));
        }
        return cells;
    }
}
