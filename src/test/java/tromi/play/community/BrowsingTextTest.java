package tromi.play.community;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tromi.leaderboard.api.BoardId;
import tromi.leaderboard.api.Contest;
import tromi.leaderboard.api.ContestRules;
import tromi.leaderboard.api.LiveRow;
import tromi.rules.Modes;
import tromi.rules.goal.Ranking;
import tromi.rules.json.JsonReader;

/** The words and the queries of the boards and the contests. */
class BrowsingTextTest {
    private static final long NOW = 1_800_000_000_000L;
    private static final long HOUR = ContestForm.HOUR;
    private static final ContestRules RULES = new ContestRules("Cup", Modes.TROMI, NOW, NOW + 50 * HOUR, 2, true);

    @ParameterizedTest
    @CsvSource({"-1, Starts in 0:01", "-3600000, Starts in 1:00:00", "0, Ends in 2 days 2 h", "179939000, Ends in 1:01"
    })
    void aCountdownNeverShowsZeroBeforeItsTime(long sinceStart, String shown) {
        long now = NOW + sinceStart;
        assertThat(ContestText.clockLabel(RULES, now) + " " + ContestText.countdown(RULES, now))
                .isEqualTo(shown);
    }

    @Test
    void aContestCanBePlayedWhileItIsOpenAndTriesAreLeft() {
        Contest oneUsed = new Contest("cup", RULES, "Ana", 1, NOW);
        assertThat(Stream.of(NOW - 1, NOW, RULES.ends()).map(now -> ContestText.canPlay(oneUsed, now)))
                .containsExactly(false, true, false);
        assertThat(ContestText.canPlay(new Contest("cup", RULES, "Ana", 2, NOW), NOW))
                .isFalse();
    }

    @ParameterizedTest
    @CsvSource({"1, 1, after the start", "-2, -1, has passed", "0, 8785, within 366 days"})
    void aFormSaysWhatIsWrongWithItsTimes(int startHour, int endHour, String problem) {
        assertThat(form(NOW + startHour * HOUR, NOW + endHour * HOUR).problem(NOW))
                .contains(problem);
    }

    @Test
    void aFormLeavesAStartThatHasComeToTheServer() {
        assertThat(form(NOW, NOW + HOUR).problem(NOW)).isEmpty();
        assertThat(form(0, NOW + HOUR).problem(NOW)).contains("whole date");
        assertThat(form(NOW, NOW + HOUR).json(NOW).names()).doesNotContain("starts");
        assertThat(ContestRules.read(new JsonReader(form(NOW + 1, NOW + HOUR).json(NOW))))
                .isEqualTo(new ContestRules("Tromi contest", Modes.TROMI, NOW + 1, NOW + HOUR, 3, true));
    }

    @Test
    void aRowHasTheFiguresOfTheResults() {
        LiveRow row = new LiveRow(4, "g", "Ana", NOW - 5 * 60_000, 12_400, 40, 3659);
        ListedGame race = ListedGame.of(row, Ranking.FASTEST, NOW);

        assertThat(List.of(race.result(), race.time(), race.when())).containsExactly("1:00.98", "1:00.98", "5 min ago");
        assertThat(ListedGame.of(row, Ranking.SCORE, NOW).result()).isEqualTo("12,400");
    }

    @Test
    void anotherModeKeepsTheSearchAndTheWeekButNotThePageOrTheDaily() {
        BoardQuery week = new BoardQuery(BoardId.parse("ranked.tromi.now"))
                .searching(" a&b ")
                .from(25);

        assertThat(week.inMode("modern").path("Ana"))
                .isEqualTo("boards/ranked.modern.now?offset=0&search=a%26b&around=Ana");
        assertThat(week.on(BoardId.parse("daily.tromi.now")).inMode("modern").board())
                .hasToString("ranked.modern");
    }

    private static ContestForm form(long starts, long ends) {
        return new ContestForm(" ", Modes.TROMI, starts, ends, 3, true);
    }
}
