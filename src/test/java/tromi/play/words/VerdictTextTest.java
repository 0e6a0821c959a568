package tromi.play.words;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tromi.player.grade.Grade;
import tromi.player.grade.Standing;
import tromi.player.grade.Verdict;
import tromi.rules.GameClock;
import tromi.text.Text;

class VerdictTextTest {
    @Test
    void figuresReadAsPlayersExpect() {
        assertThat(IntStream.of(0, 999, 1000, 999_999).mapToObj(Text::number))
                .containsExactly("0", "999", "1,000", "999,999");
        assertThat(IntStream.of(0, 49_999, 999_999, 1_000_000).mapToObj(Figures::efficiency))
                .containsExactly("0.00", "0.04", "0.99", "1.00");
        assertThat(IntStream.of(0, 59, 3630, 216_000).mapToObj(GameClock::exact))
                .containsExactly("0:00.00", "0:00.98", "1:00.50", "60:00.00");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0  |  0 | 12 | 0      | Your grade is not affected | once you place 50 pieces. You placed 12.
            0  |  0 | 99 | 320000 | Promoted to 9 kyu       | A score of 319,999 or more earns 9 kyu at once.
            0  |  0 | 99 | 30000  | Your meter rose to +1   | 26,666, the rank-up target for 19 kyu. Do that 2 more times
            0  |  1 | 99 | 30000  | Your meter rose to +2   | Do that once more to go up a grade.
            0  |  2 | 99 | 30000  | Promoted to 18 kyu      | Your meter was already at +2
            0  |  0 | 99 | 100    | Your meter stays at 0   | Score 26,666 in 3 games to earn the next
            1  |  1 | 99 | 20000  | Your meter stays at +1  | 53,333 to raise your meter. It falls if you score below 13,332.
            1  |  0 | 99 | 100    | Your meter fell to −1   | below 13,332, the safe score for 18 kyu
            1  | -2 | 99 | 100    | Down to 19 kyu          | Your meter was already at −2
            27 |  2 | 99 | 999999 | Your meter stays at +2  | There is no higher grade.
            """)
    void resultsSayWhatHappenedAndWhy(int index, int meter, int placed, int score, String headline, String why) {
        Verdict verdict = new Standing(Grade.LADDER.get(index), meter).afterGame(true, placed, score);
        assertThat(VerdictText.headline(verdict)).isEqualTo(headline);
        assertThat(VerdictText.explanation(verdict, placed)).contains(why);
    }
}
