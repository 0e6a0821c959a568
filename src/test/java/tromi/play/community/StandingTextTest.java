package tromi.play.community;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tromi.leaderboard.api.BoardId;
import tromi.leaderboard.api.BoardPosition;
import tromi.leaderboard.api.GameCategory;
import tromi.leaderboard.api.LiveRow;
import tromi.leaderboard.api.Receipt;
import tromi.leaderboard.api.Ticket;
import tromi.rules.GameClock;
import tromi.rules.goal.Ranking;

class StandingTextTest {
    private static final BoardId BOARD = BoardId.of(GameCategory.RANKED, "tromi");

    @ParameterizedTest
    @CsvSource({"1, 1st", "2, 2nd", "3, 3rd", "11, 11th", "12, 12th", "23, 23rd", "101, 101st", "113, 113th"})
    void placesAreOrdinals(int place, String written) {
        BoardPosition position = new BoardPosition(BOARD, 200, row(place, "g", 60), null);
        assertThat(StandingText.headline(
                        new Receipt("g", GameCategory.RANKED, place, position, position), Ranking.SCORE))
                .isEqualTo(written + " of 200 this week");
    }

    @Test
    void aGapInTimeIsThatOfTheTwoTimesAsTheyAreShown() {
        assertThat(List.of(GameClock.exact(3602), GameClock.exact(3601))).containsExactly("1:00.03", "1:00.01");
        BoardPosition position = new BoardPosition(BOARD, 2, row(2, "earlier", 3602), row(1, "theirs", 3601));
        assertThat(StandingText.headline(new Receipt("g", GameCategory.DAILY, 2, position, null), Ranking.FASTEST))
                .isEqualTo("Your best is 2nd of 2 today, 0.02 s behind \u2068Mio\u2069");
    }

    @Test
    void anOfflineGameIsToldWhy() {
        Receipt receipt = new Receipt("g", GameCategory.OFFLINE, 0, null, null);
        assertThat(StandingText.headline(receipt, Ranking.FASTEST)).contains("no result to rank");
        assertThat(StandingText.detail(receipt, null)).as("it is in no table").isEmpty();
        Receipt listed =
                new Receipt("g", GameCategory.OFFLINE, 1, new BoardPosition(BOARD, 1, row(1, "g", 60), null), null);
        assertThat(StandingText.detail(listed, null)).contains("began without the server");
        assertThat(StandingText.detail(receipt, new Ticket("t", 1, BOARD))).contains("over an hour late");
    }

    private static LiveRow row(int place, String game, int frames) {
        return new LiveRow(place, game, "Mio", 0, 100, 1, frames);
    }
}
