package tromi.replay;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tromi.engine.Attack;
import tromi.engine.GameState;
import tromi.engine.Scoring;
import tromi.engine.StartState;
import tromi.rules.Mode;
import tromi.rules.ModeFile;
import tromi.rules.config.ModeConfigJson;
import tromi.rules.json.Ascii;
import tromi.rules.json.FileKind;
import tromi.rules.json.JsonArrays;
import tromi.rules.json.JsonReader;
import tromi.rules.scenario.HandlingJson;
import tromi.rules.scenario.IncomingJson;
import tromi.rules.scenario.Scenario;
import tromi.rules.scenario.StartJson;

/** A replay as JSON. It is written as version 1 unless it has something that came with version 2. */
public final class ReplayFile {
    public static final FileKind KIND = new FileKind("replay", 2, 1000);

    /** The latest time that a browser's clock can show. */
    public static final long END_OF_TIME = 8_640_000_000_000_000L;

    private static final int LONGEST_ID = 64;
    /** In UTF-16 units, as for an account. */
    private static final int LONGEST_NAME = 200;

    private static final List<String> KEYS = List.of(
            "id",
            "name",
            "time",
            "mode",
            "handling",
            "seed",
            "seedFrom",
            "help",
            "start",
            "result",
            "inputs",
            IncomingJson.KEY);

    private ReplayFile() {}

    public static Replay parse(String text) {
        return read(KIND.parse(text));
    }

    /** Checks the form alone: {@link Replay#verified} checks the game. */
    public static Replay read(JsonReader file) {
        KIND.check(file, KEYS);
        Mode mode = Scenario.modeIn(file);
        JsonReader start = file.object("start");
        start.allowOnly(StartJson.KEYS);
        StartState startState = StartJson.read(
                start, mode, file.count("seed", Integer.MAX_VALUE), HandlingJson.read(file.object("handling")));
        Setup setup = new Setup(
                mode,
                startState,
                file.constant("seedFrom", List.of(SeedSource.values())),
                file.constants("help", List.of(Assist.values())));
        FileKind.checkVersionOne(file, laterMemberOf(file, mode));
        Result claim = readResult(file.object("result"));
        InputLog inputLog = InputLog.parse(file.text("inputs"), claim.frames());
        IncomingJson.read(file, mode.rules(), claim.frames()).forEach(inputLog::add);
        return new Replay(
                file.requiredLine("id", LONGEST_ID),
                file.requiredLine("name", LONGEST_NAME),
                file.wholeNumber("time", -END_OF_TIME, END_OF_TIME),
                setup,
                inputLog,
                claim);
    }

    public static JsonObject write(Replay replay) {
        Setup setup = replay.setup();
        Mode mode = setup.mode();
        JsonObject file = Json.object()
                .add("id", replay.id())
                .add("name", replay.name())
                .add("time", replay.time())
                .add("mode", ModeFile.writeIdOrShort(mode));
        if (mode.rules().controls().ownHandling()) {
            file.add("handling", HandlingJson.write(setup.startState().handling()));
        }

        file.add("seed", setup.startState().seed())
                .add("seedFrom", Ascii.idOf(setup.seedFrom()))
                .add("help", JsonArrays.of(setup.assists(), kind -> Json.value(Ascii.idOf(kind))));
        if (setup.hasOwnStart()) {
            file.add("start", StartJson.write(setup.startState()));
        }

        file.add("result", write(replay.claim()))
                .add("inputs", replay.inputLog().text());
        List<Attack> attacks = replay.inputLog().attacks();
        if (!attacks.isEmpty()) {
            file.add(IncomingJson.KEY, IncomingJson.write(attacks));
        }
        return KIND.begin(laterMemberOf(new JsonReader(file), mode) == null ? 1 : 2)
                .merge(file);
    }

    /** The first member that version 1 cannot hold; null if there is none. */
    private static @Nullable String laterMemberOf(JsonReader file, Mode mode) {
        if (ModeConfigJson.laterOptionIn(mode.config()) != null) {
            return "mode";
        }
        String handling = HandlingJson.laterKeyIn(file.object("handling"));
        if (handling != null) {
            return String.join(".", "handling", handling);
        }
        String start = StartJson.laterKeyIn(file.object("start"));
        if (start != null) {
            return String.join(".", "start", start);
        }
        return file.has(IncomingJson.KEY) ? IncomingJson.KEY : null;
    }

    public static JsonObject write(Result result) {
        return Json.object()
                .add("state", result.state().id())
                .add("score", result.score())
                .add("lines", result.lines())
                .add("placed", result.placed())
                .add("frames", result.frames());
    }

    public static Result readResult(JsonReader result) {
        result.allowOnly(List.of("state", "score", "lines", "placed", "frames"));
        return new Result(
                result.constant("state", List.of(GameState.values())),
                result.count("score", Scoring.CEILING),
                result.count("lines", Integer.MAX_VALUE),
                result.count("placed", Integer.MAX_VALUE),
                result.count("frames", InputLog.MOST_FRAMES));
    }
}
