package tromi.speed;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleSupplier;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;
import tromi.Fixtures;
import tromi.browser.rig.Build;
import tromi.engine.Game;
import tromi.replay.ReplayFile;
import tromi.rules.Modes;

/** Prints the table of {@code docs/figures.md}. Run by {@code mvn -Pbenchmark}. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class PerformanceBenchmark {
    private static final double FIXTURE_MILLIS =
            ReplayFile.parse(Fixtures.replay(Modes.TROMI)).claim().frames() * 1000.0 / Game.FRAMES_PER_SECOND;
    private static final StringBuilder TABLE =
            new StringBuilder("| measure | target | JavaScript | WebAssembly |\n|---|---|---|---|\n");

    @AfterAll
    static void print() {
        System.out.print(TABLE);
    }

    @Test
    @Order(1)
    void cpu() {
        ratios(
                "main-thread CPU per frame in play",
                "2× a blank page",
                3,
                PlayMeasures::blankMillisPerFrame,
                PlayMeasures::millisPerFrame);
        ratios("the same at 20G", "", 3, PlayMeasures::blankMillisPerFrame, PlayMeasures::millisPerFrameAtTwentyG);
    }

    @Test
    @Order(2)
    void size() {
        row("the page and its script, gzipped", "", build -> {
            try (Stand stand = new Stand()) {
                return "%.0f KB".formatted(stand.site.compress(build) / 1000.0);
            }
        });
    }

    @Test
    @Order(3)
    void latency() {
        row("key press to its draw", "the first animation frame after its game frame", PlayMeasures::latency);
    }

    @Test
    @Order(4)
    void longTasks() {
        LongGames games = new LongGames();
        row(
                "tasks over 50 ms in a 300-line game, CPU slowed 4×",
                "none",
                build -> build == Build.JAVASCRIPT ? games.longTasks(build) : "not run");
        TABLE.append("| the same on a blank page with a fixed job in every 25th frame | | %s | |\n"
                .formatted(games.longTasksWithNoGame()));
    }

    @Test
    @Order(5)
    void heap() {
        row("heap after 1, 10, 20 and 30 games of 300 lines", "no growth", new LongGames()::heap);
    }

    @Test
    @Order(6)
    void firstVisit() {
        for (String language : List.of("en", "ja")) {
            row(
                    "a first visit at 10 Mbit/s, until a game has started, in " + language,
                    "1.5 s",
                    build -> "%.2f s"
                            .formatted(Samples.of(11, () -> WaitMeasures.firstVisitMillis(build, language))
                                            .median()
                                    / 1000));
        }
    }

    @Test
    @Order(7)
    void rest() {
        row("5 seconds paused", "nothing", build -> PlayMeasures.atRest(build, false));
        row("5 seconds hidden", "nothing", build -> PlayMeasures.atRest(build, true));
    }

    @Test
    @Order(8)
    void replay() throws RunnerException {
        double jvm = new Runner(new OptionsBuilder()
                        .include(ReplaySpeed.class.getName())
                        .verbosity(VerboseMode.SILENT)
                        .build())
                .runSingle()
                .getPrimaryResult()
                .getScore();
        TABLE.append("| replaying on the JVM | 200,000× real time | %s | |\n".formatted(timesRealTime(jvm)));
        row("replaying in Chromium", "30,000× real time", build -> timesRealTime(WaitMeasures.replayMillis(build)));
        row("the longest seek", "a frame, 16.7 ms", build -> "%.1f ms".formatted(WaitMeasures.worstSeekMillis(build)));
    }

    @Test
    @Order(9)
    void review() {
        row(
                "the bot's review of 300 lines",
                "3 s",
                build -> "%.1f s"
                        .formatted(Samples.of(5, () -> WaitMeasures.reviewMillis(build))
                                        .median()
                                / 1000));
    }

    private static String timesRealTime(double millis) {
        return "%,.0f,000×".formatted(FIXTURE_MILLIS / millis / 1000);
    }

    /** The three pages take turns, so that the machine's mood falls on all alike. */
    private static void ratios(
            String measure, String target, int runs, DoubleSupplier blank, ToDoubleFunction<Build> game) {
        List<Double> blanks = new ArrayList<>();
        Map<Build, List<Double>> games = new HashMap<>();
        for (int run = 0; run < runs; run++) {
            blanks.add(blank.getAsDouble());
            for (Build build : Build.values()) {
                games.computeIfAbsent(build, key -> new ArrayList<>()).add(game.applyAsDouble(build));
            }
        }
        double base = Samples.of(blanks).median();
        row(measure, target, build -> {
            double millis = Samples.of(games.get(build)).median();
            return "%.1f× (%s ms to %s)".formatted(millis / base, threeDigits(millis), threeDigits(base));
        });
    }

    /** A format's {@code %.3g} would write a second or more with an exponent. */
    private static String threeDigits(double millis) {
        return new BigDecimal(millis, new MathContext(3)).toPlainString();
    }

    private static void row(String measure, String target, Function<Build, String> result) {
        TABLE.append("| %s | %s | %s | %s |\n"
                .formatted(measure, target, result.apply(Build.JAVASCRIPT), result.apply(Build.WEBASSEMBLY)));
    }
}
