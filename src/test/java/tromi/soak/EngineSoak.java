package tromi.soak;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.api.Test;
import tromi.RandomModes;
import tromi.replay.Recording;
import tromi.replay.Replay;
import tromi.replay.ReplayFile;
import tromi.replay.SeedSource;
import tromi.replay.Setup;
import tromi.rules.scenario.Simulation;

/** Ten million frames of random buttons in random modes. Run by {@code mvn -Psoak}. */
class EngineSoak {
    private static final int FRAMES = 10_000_000;

    @Test
    void everyGameRunsAndComesBackFromItsFile() {
        long seed = Long.getLong("soak.seed", 1);
        Random random = new Random(seed);
        int games = 0;
        for (int frames = 0; frames < FRAMES; games++) {
            Setup setup = Setup.fresh(
                    RandomModes.mode(random),
                    random.nextInt(Integer.MAX_VALUE),
                    SeedSource.RANDOM,
                    RandomModes.handling(random));
            Recording recording = new Recording("game-" + games, setup);
            RandomModes.buttons(random, 1000).forEach(recording::step);
            frames += recording.game().frames();

            Replay read = ReplayFile.parse(
                    ReplayFile.write(recording.replay("Ana", 0)).toString());
            assertThat(Simulation.result(read.verified()))
                    .as("game %d of seed %d", games, seed)
                    .isEqualTo(Simulation.result(recording.game()));
        }
        System.out.printf("Engine soak: %,d frames in %,d modes%n", FRAMES, games);
    }
}
