package tromi.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonArray;
import com.eclipsesource.json.JsonObject;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tromi.Fixtures;
import tromi.RandomModes;
import tromi.replay.ReplayFile;
import tromi.rules.Mode;
import tromi.rules.ModeFile;
import tromi.rules.Modes;
import tromi.rules.randomizer.Randomizers;
import tromi.rules.scenario.HandlingJson;

/** Compares the compiled engine with the JVM's, in a page that {@code Build.probe} has served. */
record ProbeChecks(BiFunction<String, Object[], Object> scripts) {
    private static final int DEALS = 10_000;

    void vectors() {
        JsonArray vectors = Fixtures.vectors();
        JsonArray results = Json.parse((String) call("simulate(...given)", vectors.toString()))
                .asArray();
        assertThat(results.size()).isEqualTo(vectors.size());
        for (int i = 0; i < vectors.size(); i++) {
            JsonObject vector = vectors.get(i).asObject();
            assertThat(results.get(i)).as(vector.get("name").asString()).isEqualTo(vector.get("expect"));
        }
    }

    void randomModes() {
        Random random = new Random(11);
        JsonArray scenarios = Json.array();
        while (scenarios.size() < 300) {
            Mode mode = RandomModes.mode(random);
            scenarios.add(Json.object()
                    .add("mode", ModeFile.write(mode))
                    .add("seed", scenarios.size())
                    .add("handling", HandlingJson.write(RandomModes.handling(random)))
                    .add("inputs", RandomModes.script(mode, RandomModes.buttons(random, 100))));
        }
        assertThat(call("simulate(...given)", scenarios.toString()))
                .isEqualTo(EngineProbe.simulate(scenarios.toString()));
    }

    /** The replay of every built-in mode, and one with incoming garbage, gives its result, and seeks alike. */
    void replays() {
        for (String name : Stream.concat(Modes.ALL.stream().map(Mode::id), Stream.of("version-2"))
                .toList()) {
            String replay = Fixtures.text("replays/" + name + ".tromi-replay.json");
            int last = ReplayFile.parse(replay).claim().frames();
            int[] frames = IntStream.concat(new Random(1).ints(100, 0, last), IntStream.of(last))
                    .toArray();
            assertThat(call(
                            "seek(given[0], Int32Array.from(given[1]))",
                            replay,
                            IntStream.of(frames).boxed().toList()))
                    .as(name)
                    .isEqualTo(EngineProbe.seek(replay, frames));
        }
    }

    /** A match replays to the same end, and the bots choose alike. */
    void matches() {
        String file = Fixtures.text("matches/version-1.tromi-match.json");
        assertThat(call("replayMatch(...given)", file)).isEqualTo(EngineProbe.replayMatch(file));
        assertThat(call("duel(...given)", 1, 1200)).isEqualTo(EngineProbe.duel(1, 1200));
    }

    void deals() {
        for (Randomizers kind : Randomizers.values()) {
            for (int seed : new int[] {0, 123_456_789, Integer.MAX_VALUE}) {
                for (boolean pentominoes : new boolean[] {false, true}) {
                    assertThat(call("deal(...given)", kind.ordinal(), pentominoes, seed, DEALS))
                            .as("%s, seed %d, pentominoes %b", kind.id(), seed, pentominoes)
                            .isEqualTo(EngineProbe.deal(kind.ordinal(), pentominoes, seed, DEALS));
                }
            }
        }
    }

    private Object call(String function, Object... given) {
        return scripts.apply("const given = arguments; return engine.then(probe => probe." + function + ")", given);
    }
}
