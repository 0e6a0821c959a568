package tromi.speed;

import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import tromi.Fixtures;
import tromi.engine.Game;
import tromi.replay.Replay;
import tromi.replay.ReplayFile;
import tromi.rules.Modes;

/** For JMH: plays and checks the 300-line fixture. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(value = 2, jvmArgs = "-XX:+UseSerialGC")
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
public class ReplaySpeed {
    private final Replay replay = ReplayFile.parse(Fixtures.replay(Modes.TROMI));

    @Benchmark
    public Game verify() {
        return replay.verified();
    }
}
