package tromi.rules.scenario;

import com.eclipsesource.json.JsonValue;
import java.util.List;
import tromi.engine.Attack;
import tromi.engine.AttackLog;
import tromi.engine.Game;
import tromi.engine.StartState;
import tromi.rules.Mode;
import tromi.rules.ModeFile;
import tromi.rules.Modes;
import tromi.rules.json.Ascii;
import tromi.rules.json.FormatException;
import tromi.rules.json.JsonReader;
import tromi.text.Message;

/** A position, and the buttons held and the attacks that arrive from there on. */
public record Scenario(Mode mode, StartState startState, InputScript inputs, List<Attack> incoming) {
    private static final List<String> KEYS = List.of("mode", "seed", "handling", "inputs", IncomingJson.KEY);

    public static Scenario read(JsonValue json) {
        JsonReader reader = new JsonReader(json);
        reader.refuseNulls(KEYS);
        reader.refuseNulls(StartJson.KEYS);
        Mode mode = modeIn(reader);
        StartState startState = StartJson.read(
                reader, mode, reader.count("seed", Integer.MAX_VALUE, 0), HandlingJson.read(reader.object("handling")));
        int buttons = mode.rules().controls().buttons();
        return new Scenario(
                mode,
                startState,
                InputScript.parse(reader.text("inputs", ""), buttons),
                IncomingJson.read(reader, mode.rules(), InputScript.MAX_FRAMES));
    }

    /** The member {@code mode}: a built-in one's id or a mode's object. */
    public static Mode modeIn(JsonReader reader) {
        return reader.isObject("mode")
                ? ModeFile.read(reader.object("mode"))
                : builtIn(reader.text("mode", Modes.TROMI.id()));
    }

    public Game play() {
        Game game = new Game(mode.rules(), startState);
        AttackLog attacks = new AttackLog();
        incoming.forEach(attacks::add);
        inputs.playInto(game, attacks);
        return game;
    }

    private static Mode builtIn(String id) {
        Mode mode = Modes.withId(Ascii.normalize(id));
        if (mode == null) {
            List<String> ids = Modes.WITH_VERSUS.stream().map(Mode::id).toList();
            throw new FormatException(
                    Message.of("error.scenario.unknownMode", "found", FormatException.quote(id), "choices", ids));
        }
        return mode;
    }
}
