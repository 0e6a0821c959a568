package tromi.play.coach;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tromi.bot.coach.LossBreakdown;
import tromi.player.grade.Grade;

class TargetTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "11123|0|You were 15,543 points short of 26,666, the rank-up target for grade 19 kyu.",
                "11123|21|You were 575,543 points short of 586,666, the rank-up target for grade 3 Dan.",
                "26666|0|You met the rank-up target for 19 kyu, and were 26,667 points short of 53,333, the one for 18 kyu.",
                "90000|0|You met the rank-up target for 19 kyu, and were 16,666 points short of 106,666, the one for 16 kyu.",
                "53332||You were 1 point short of 53,333, the rank-up target for grade 18 kyu.",
                "719999|27|This game passed every grade’s target, and was 280,000 points short of the maximum, 999,999.",
                "999999||This game scored the maximum."
            })
    void aGameIsMeasuredAgainstTheFirstTargetAboveItFromItsPlayersGrade(int score, Integer grade, String sentence) {
        assertThat(Target.above(score, grade == null ? null : Grade.LADDER.get(grade))
                        .sentence())
                .isEqualTo(sentence);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "14|14023|Any one of these would have closed the gap: more quads, moving sooner",
                "14|20000|This alone would have closed the gap: lasting 20 lines longer.",
                "290|20000|Together, these would have closed the gap: more quads, moving sooner.",
                "14|500000|No one habit would have closed the gap.",
                "300|40000|It takes all of these together",
                "0|26666|Points come from lines."
            })
    void theAdviceNamesTheHabitsThatWouldHaveClosedTheGap(int lines, int gap, String advice) {
        LossBreakdown breakdown =
                new LossBreakdown(1000 * lines, lines, 3333 * (300 - lines), 18_337, 920, 14_763, 98, true);

        assertThat(Habit.advice(breakdown, gap)).startsWith(advice);
    }

    @Test
    void habitsHaveTheExactFiguresAndLeaveOutQuadsWhereTheyDoNotPay() {
        LossBreakdown breakdown = new LossBreakdown(14_000, 14, 953_238, 18_337, 920, 14_763, 98, false);

        assertThat(Habit.in(breakdown, 12_666))
                .extracting(habit -> habit.name() + ": " + habit.figure())
                .containsExactly("Moving sooner: 14,763", "Fewer holes: 920", "Lasting longer: 13 lines short");
    }
}
