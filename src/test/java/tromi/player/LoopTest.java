package tromi.player;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import tromi.engine.Handling;
import tromi.play.GameSession;
import tromi.play.LevelPractice;
import tromi.replay.Assist;
import tromi.replay.Recording;
import tromi.replay.Replay;
import tromi.replay.ReplayFile;
import tromi.replay.SeedSource;
import tromi.replay.Setup;
import tromi.rules.LevelStarts;
import tromi.rules.Mode;
import tromi.rules.Modes;

class LoopTest {
    private final SessionDriver driver = new SessionDriver();
    private final Player ana = driver.repository().signIn("Ana");

    @Test
    void practiceAtEveryLevelIsKnownAgainFromItsReplayAndOtherStartsAreNot() {
        for (Mode mode : Modes.ALL) {
            for (int level : new LevelStarts(mode).levels()) {
                Setup setup = new LevelPractice(mode, level).setup(5, SeedSource.RANDOM, Handling.USUAL);
                Replay saved = ReplayFile.parse(ReplayFile.write(new Recording("a", setup).replay("Ana", 0))
                        .toString());

                assertThat(LevelPractice.of(saved.setup()).level()).isEqualTo(level);
                assertThat(LevelPractice.of(setup.with(Assist.TAKEN_OVER))).isNull();
                assertThat(setup.isRanked()).isFalse();
            }
            assertThat(LevelPractice.of(Setup.fresh(mode, 5, SeedSource.RANDOM, Handling.USUAL)))
                    .isNull();
        }
    }

    @Test
    void aLoopLeavesNoRecordOrSaveButOtherPracticeDoes() {
        for (boolean loops : List.of(true, false)) {
            GameSession session = practice(loops);
            driver.dropPieces(session, 3);
            assertThat(driver.repository().savedGames().ofCurrentPlayer()).isNotNull();
            session.loop().giveUp();

            assertThat(ana.games()).hasSize(loops ? 0 : 1);
            assertThat(driver.repository().savedGames().ofCurrentPlayer()).isNull();
        }
    }

    @Test
    void aLoopThatWasLostCanBeUndoneAndStillHasItsWholeTime() {
        GameSession session = practice(true);
        driver.dropPieces(session, 3);
        session.loop().giveUp();

        Recording earlier = session.undo();

        assertThat(List.of(earlier.game().placed(), earlier.inheritedFrames())).containsExactly(2, 0);
    }

    private GameSession practice(boolean loops) {
        Setup setup = new LevelPractice(Modes.TROMI, 2).setup(5, SeedSource.RANDOM, Handling.USUAL);
        PlayerRepository repository = driver.repository();
        GameSession session =
                new GameSession(repository, ana, new Recording(repository.newGameId(), setup), GameSession.Origin.MENU);
        session.loopIf(() -> loops);
        return session;
    }
}
