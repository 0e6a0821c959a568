package tromi.play.jobs;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonArray;
import com.eclipsesource.json.JsonObject;
import com.eclipsesource.json.JsonValue;
import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;
import tromi.bot.coach.PieceCells;
import tromi.engine.Attack;
import tromi.replay.InputLog;
import tromi.replay.Recording;
import tromi.rules.json.JsonArrays;
import tromi.rules.json.JsonReader;
import tromi.versus.Plan;

/**
 * Asks the seated bot how it will play its piece. It carries only what has happened since the last such job.
 *
 * @param buttons for each of those frames
 * @param attacks those that the game took in in them
 */
record PlanJob(List<Integer> buttons, List<Attack> attacks, int startFrame) implements Job<Plan> {
    static final String NAME = "plan";

    /** For the frames after the first count, up to the second. */
    static PlanJob of(InputLog log, int from, int to, int startFrame) {
        return new PlanJob(
                IntStream.range(from, to).mapToObj(log::heldAfter).toList(),
                log.attacks().stream()
                        .filter(attack -> attack.frame() > from && attack.frame() <= to)
                        .toList(),
                startFrame);
    }

    static PlanJob read(JsonReader message) {
        List<Attack> attacks = message.objects("attacks").stream()
                .map(attack -> new Attack(attack.integer("frame"), attack.integer("rows"), attack.integer("gap")))
                .toList();
        return new PlanJob(buttonsIn(message), attacks, message.integer("startFrame"));
    }

    @Override
    public JsonObject write() {
        JsonArray written = JsonArrays.of(
                attacks,
                attack -> Json.object()
                        .add("frame", attack.frame())
                        .add("rows", attack.rows())
                        .add("gap", attack.gap()));
        return with(buttons).add("job", NAME).add("attacks", written).add("startFrame", startFrame);
    }

    @Override
    public JsonValue run(JobRunner runner, DoubleConsumer progress) {
        Recording side = runner.seated().side();
        int next = 0;
        for (int held : buttons) {
            for (;
                    next < attacks.size()
                            && attacks.get(next).frame() == side.game().frames() + 1;
                    next++) {
                side.receive(attacks.get(next).rows(), attacks.get(next).gap());
            }
            side.step(held);
        }
        Plan plan = runner.seated().planner().plan(side.game(), startFrame);
        PieceCells place = plan.place();
        return place == null ? Json.NULL : with(plan.buttons()).add("place", place.json());
    }

    @Override
    public Plan readAnswer(JsonValue answer) {
        if (answer.isNull()) {
            return Plan.NONE;
        }
        JsonReader plan = new JsonReader(answer);
        return new Plan(buttonsIn(plan), PieceCells.read(plan.object("place")));
    }

    private static JsonObject with(List<Integer> buttons) {
        return Json.object().add("buttons", JsonArrays.of(buttons, held -> Json.value(held.intValue())));
    }

    private static List<Integer> buttonsIn(JsonReader message) {
        return message.json().get("buttons").asArray().values().stream()
                .map(JsonValue::asInt)
                .toList();
    }
}
