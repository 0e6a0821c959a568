package tromi.player;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tromi.engine.GameState;
import tromi.player.history.Achievement;
import tromi.player.history.Streak;
import tromi.rules.goal.Ranking;

/** Milestones and streaks, which follow from a player's games. */
class ProgressTest {
    private static GameRecord game(int day, int score, int lines, boolean graded) {
        GameRecord.Details details = new GameRecord.Details("", Ranking.SCORE, graded, false, null);
        return new GameRecord(
                "on" + day,
                new Account("a", "Ana"),
                day,
                day,
                "tromi",
                0,
                graded,
                GameState.TOPPED_OUT,
                score,
                lines,
                60,
                1,
                details);
    }

    @Test
    void aMilestoneBelongsToTheFirstGradedGameThatReachedIt() {
        List<GameRecord> games = List.of(game(1, 99_000, 80, false), game(2, 900, 2, true), game(3, 11_123, 17, true));
        assertThat(Achievement.firstIn(games.get(0), games)).isEmpty();
        assertThat(Achievement.firstIn(games.get(1), games)).containsExactly(Achievement.FIRST_LINE);
        assertThat(Achievement.firstIn(games.get(2), games))
                .containsExactly(Achievement.TEN_LINES, Achievement.TEN_THOUSAND);
        assertThat(Achievement.in(games)).hasSize(3);
    }

    @ParameterizedTest
    @CsvSource({"10, 1", "9, 1", "8, 0", "7 8 8 9 10 10, 4", "5 7 8 9, 3", "8 10, 1", "9 10 400, 2"})
    void aStreakRunsUpToTodayOrYesterday(String days, int streak) {
        List<GameRecord> games = Stream.of(days.split(" "))
                .map(day -> game(Integer.parseInt(day), 0, 0, true))
                .toList();
        assertThat(Streak.of(games, 10, time -> (int) time)).isEqualTo(streak);
    }
}
