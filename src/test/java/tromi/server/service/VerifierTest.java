package tromi.server.service;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tromi.engine.Buttons;
import tromi.engine.Handling;
import tromi.replay.Recording;
import tromi.replay.SeedSource;
import tromi.replay.Setup;
import tromi.rules.Modes;
import tromi.server.Refusal;
import tromi.server.rig.Games;

class VerifierTest {
    @Test
    void aFullLaneOfLongReplaysRefusesTheNextAndDelaysNoShortOne() {
        Recording idle = new Recording("long", Setup.fresh(Modes.TRAINING, 1, SeedSource.RANDOM, Handling.USUAL));
        IntStream.range(0, 120_000).forEach(frame -> idle.step(Buttons.NONE));
        idle.game().giveUp();
        ExecutorService slow = Verifier.lane(1, 1);
        CompletableFuture<Void> release = new CompletableFuture<>();
        try (Verifier verifier = new Verifier(Verifier.lane(1, 1), slow)) {
            slow.execute(release::join);
            slow.execute(() -> {});
            assertThatThrownBy(() -> verifier.verify(idle.replay("Ana", 0)))
                    .isInstanceOfSatisfying(
                            Refusal.class,
                            refusal -> assertThat(refusal.error().status()).isEqualTo(503));
            assertThat(verifier.verify(Games.sprinting(1, 0)).fingerprint()).isNotEmpty();
        } finally {
            release.complete(null);
        }
    }
}
