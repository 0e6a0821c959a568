package tromi.play.jobs;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import com.eclipsesource.json.JsonValue;
import java.util.List;
import java.util.function.DoubleConsumer;
import tromi.engine.Buttons;
import tromi.engine.Handling;
import tromi.replay.Recording;
import tromi.replay.SeedSource;
import tromi.replay.Setup;
import tromi.rules.Mode;
import tromi.rules.ModeFile;
import tromi.rules.json.JsonReader;
import tromi.rules.scenario.HandlingJson;
import tromi.rules.scenario.Scenario;
import tromi.versus.BotLevel;
import tromi.versus.BotPlanner;

/** Seats the worker's bot for one round, in place of any before it. The seed is the round's. */
record SeatJob(Mode mode, int seed, Handling handling, int seat, BotLevel level) implements Job<Boolean> {
    static final String NAME = "seat";

    /** The worker's copy of the bot's game, and its planner. */
    record Seated(Recording side, BotPlanner planner) {}

    static SeatJob read(JsonReader message) {
        return new SeatJob(
                Scenario.modeIn(message),
                message.integer("seed"),
                HandlingJson.read(message.object("handling")),
                message.integer("seat"),
                message.constant("level", List.of(BotLevel.values())));
    }

    @Override
    public JsonObject write() {
        return Json.object()
                .add("job", NAME)
                .add("mode", ModeFile.writeIdOrShort(mode))
                .add("seed", seed)
                .add("handling", HandlingJson.write(handling))
                .add("seat", seat)
                .add("level", level.id());
    }

    @Override
    public JsonValue run(JobRunner runner, DoubleConsumer progress) {
        // A browser's first search is slow, so one is thrown away during the count-in.
        Seated trial = begin();
        trial.side().step(Buttons.NONE);
        trial.planner().plan(trial.side().game(), 1);
        runner.seat(begin());
        return Json.TRUE;
    }

    @Override
    public Boolean readAnswer(JsonValue answer) {
        return answer.asBoolean();
    }

    private Seated begin() {
        return new Seated(
                new Recording(NAME, Setup.fresh(mode, seed, SeedSource.CHOSEN, handling)),
                new BotPlanner(mode, level.style(), seed, seat));
    }
}
