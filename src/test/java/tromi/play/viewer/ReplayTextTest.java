package tromi.play.viewer;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import tromi.RecordedGames;
import tromi.engine.Handling;
import tromi.replay.Assist;
import tromi.replay.Replay;
import tromi.rules.GameClock;

class ReplayTextTest {
    private static final Replay SPRINT = RecordedGames.fortyLines("Ana");

    @Test
    void onlyAFinishedRaceHasATime() {
        Replay cut = SPRINT.cutAt(60, SPRINT.setup().with(Assist.TAKEN_OVER).with(Assist.HINTS));
        assertThat(ReplayText.result(SPRINT))
                .isEqualTo(GameClock.exact(SPRINT.inputLog().frames()));
        assertThat(ReplayText.result(cut)).isEqualTo("No time");
        assertThat(ReplayText.summary(cut.claim())).startsWith("Unfinished").endsWith("in 0:01");
        assertThat(ReplayText.assists(cut.setup())).isEqualTo("Taken over, Hints");
        assertThat(ReplayText.assists(SPRINT.setup())).isEqualTo("None");
    }

    @Test
    void handlingIsMentionedOnlyWhereItWouldBeFelt() {
        assertThat(ReplayText.handlingNote(SPRINT.setup(), Handling.USUAL))
                .contains("DAS: 6, ARR: 0, soft drop: Instant");
        assertThat(ReplayText.handlingNote(SPRINT.setup(), RecordedGames.QUICK)).isEmpty();
        assertThat(ReplayText.handlingNote(RecordedGames.tromi("Ana", 1).setup(), RecordedGames.QUICK))
                .isEmpty();
    }
}
