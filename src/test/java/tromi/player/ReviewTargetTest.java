package tromi.player;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tromi.Amateur;
import tromi.play.coach.Target;
import tromi.player.grade.Grade;
import tromi.player.store.Database;
import tromi.player.store.DocumentStore;
import tromi.replay.Recording;
import tromi.rules.Modes;

class ReviewTargetTest {
    @Test
    void theGradeIsTheOneThatThePlayerHadBeforeThatGame() {
        PlayerRepository players =
                new PlayerRepository(new DocumentStore(new MemoryStore()), Database.NONE, new FakePlatform());
        Player ada = players.signIn("Ada");
        Recording first = Amateur.play(Modes.TROMI, 1, 10);
        Recording promoting = Amateur.play(Modes.TROMI, 2, 300);
        Recording last = Amateur.play(Modes.TROMI, 3, 10);
        Stream.of(first, promoting, last).forEach(game -> players.record(ada, game));

        assertThat(ada.standing().grade()).isNotEqualTo(Grade.LOWEST);
        assertThat(Target.of(first.replay("Ada", 1), players.players()).grade()).isEqualTo(Grade.LOWEST);
        assertThat(Target.of(promoting.replay("Ada", 1), players.players()).met())
                .isEqualTo(Grade.LOWEST);
        assertThat(Target.of(last.replay("Ada", 1), players.players()).grade())
                .isEqualTo(ada.standing().grade());
        assertThat(Target.of(last.replay("Ada", 1), List.of()).grade()).isEqualTo(Grade.LOWEST);
    }
}
