package tromi.cli;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import tromi.bot.attack.Feature;
import tromi.text.Text;
import tromi.versus.Tuning;

@Command(
        name = "tune",
        description =
                "Tunes the versus bot's weights by self-play, starting from those that it has, and prints them as JSON.",
        showDefaultValues = true)
final class TuneCommand extends Subcommand {
    private static final int MOST_ROUNDS = 1_000_000;
    private static final int BATCHES_PER_REPORT = 25;

    @Option(names = "--seed", paramLabel = "N", description = "The same seed gives the same weights.")
    private long seed = 1;

    @Option(names = "--rounds", paramLabel = "N", description = "Of up to 150 pieces a side.")
    private long rounds = 2000;

    @Override
    void run(StandardOutput out) {
        Tuning tuning =
                new Tuning(inRange("--seed", seed, Integer.MAX_VALUE), inRange("--rounds", rounds, 1, MOST_ROUNDS));
        for (int played = 0; !tuning.isDone(); ) {
            double sum = 0;
            int batches = 0;
            for (; batches < BATCHES_PER_REPORT && !tuning.isDone(); batches++) {
                sum += tuning.playBatch();
            }
            played += batches * Tuning.BATCH;
            tell(Text.of("cli.tune.progress", "round", played, "attack", (int) (1000 * sum / batches)));
        }
        JsonObject weights = Json.object();
        Stream.of(Feature.values()).forEach(feature -> weights.add(feature.name(), tuning.weightOf(feature)));
        out.println(weights);
    }
}
