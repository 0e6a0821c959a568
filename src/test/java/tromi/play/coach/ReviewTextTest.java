package tromi.play.coach;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tromi.Amateur;
import tromi.bot.BotGame;
import tromi.bot.Strength;
import tromi.bot.coach.Advice;
import tromi.bot.coach.IdleSplit;
import tromi.bot.coach.LossBreakdown;
import tromi.bot.coach.Mistake;
import tromi.bot.coach.PieceCells;
import tromi.bot.coach.Press;
import tromi.bot.coach.Reason;
import tromi.bot.coach.Review;
import tromi.bot.coach.Reviewer;
import tromi.bot.coach.TimeReport;
import tromi.engine.Buttons;
import tromi.replay.Replay;
import tromi.rules.Modes;

class ReviewTextTest {
    private static final TimeReport TIME =
            new TimeReport(new IdleSplit(3, 3, 3), new IdleSplit(100, 20, 3), 122, 1, 0, List.of());

    @ParameterizedTest
    @CsvSource({"tromi, true", "tromi-pentomino, false"})
    void quadsAreTheRemedyOnlyWhereTheyPay(String modeId, boolean advised) {
        Replay replay = new BotGame(Modes.withId(modeId), 1, Strength.KYU_15, 9000)
                .playToTheEnd()
                .replay("Bot", 1);

        Loss smallClears = Loss.in(new Reviewer(replay).review().breakdown()).get(1);

        assertThat(smallClears.points()).isPositive();
        assertThat(smallClears.remedy().contains("four lines at once")).isEqualTo(advised);
    }

    @Test
    void theRowsAddUpToTheGapWithASignedRemainder() {
        LossBreakdown breakdown = new LossBreakdown(900_000, 300, 0, 60_000, 10_000, 30_090, -91, true);

        assertThat(Loss.in(breakdown))
                .extracting(Loss::figure)
                .containsExactly("0", "60,000", "10,000", "30,090", "−91");
        assertThat(Loss.in(breakdown).stream().mapToInt(Loss::points).sum()).isEqualTo(Loss.gap(breakdown));
        assertThat(Loss.in(breakdown).get(0).remedy()).isEqualTo("Nothing lost here.");
    }

    @Test
    void aGameWithNoLineIsNotPraisedForItsHoles() {
        assertThat(Loss.in(new LossBreakdown(0, 0, 999_900, 0, 0, 0, 99, true)))
                .extracting(Loss::remedy)
                .doesNotContain("Nothing lost here.")
                .filteredOn(remedy -> remedy.contains("first line"))
                .hasSize(1);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"0|0", "99|99", "1299|1,200", "1300|1,300", "99600|99,000"})
    void aCostIsRoundedDownToTwoDigits(int cost, String shown) {
        assertThat(ReviewText.roughly(cost)).isEqualTo(shown);
    }

    @Test
    void aGameWithNoPiecesOrNoFaultsSaysSo() {
        assertThat(ReviewText.summary(new Review(null, 0, 0, List.of(), 0, TIME)))
                .startsWith("No piece was placed");
        assertThat(ReviewText.summary(new Review(null, 40, 39, List.of(), 0, TIME)))
                .contains("39 of your 40", "97%", "no big mistakes");
    }

    @Test
    void pressesAreToldInThePlayersWords() {
        assertThat(Stream.of(
                                new Press(Buttons.CLOCKWISE_1, Press.Manner.EARLY, 1),
                                new Press(Buttons.LEFT, Press.Manner.KEEP, 1),
                                new Press(Buttons.CLOCKWISE_1, Press.Manner.ALONG, 2),
                                new Press(Buttons.NONE, Press.Manner.KEEP, 1),
                                new Press(Buttons.RIGHT, Press.Manner.TAP, 2),
                                new Press(Buttons.HARD_DROP, Press.Manner.TAP, 1))
                        .map(ReviewText::of))
                .containsExactly(
                        "Rotate right, held before the piece appears",
                        "Move left all the way",
                        "Rotate right ×2, with the move still held",
                        "Let it land",
                        "Move right ×2",
                        "Hard drop");
    }

    @Test
    void everyKindOfMistakeHasAHeading() {
        PieceCells cells = new PieceCells('T', List.of());
        Advice advice = new Advice(cells, false, List.of());
        assertThat(Stream.of(Reason.Kind.values())
                        .map(kind ->
                                ReviewText.heading(new Mistake(7, 0, 0, cells, advice, 0, new Reason(kind, 2, "S")))))
                .doesNotHaveDuplicates()
                .allMatch(heading -> heading.startsWith("Piece 7 "))
                .contains("Piece 7 made 2 holes");
    }

    @Test
    void everyKindOfMistakeIsExplainedWithoutJargon() {
        PieceCells cells = new PieceCells('T', List.of());
        for (Reason.Kind kind : Reason.Kind.values()) {
            Mistake mistake =
                    new Mistake(7, 0, 0, cells, new Advice(cells, false, List.of()), 0, new Reason(kind, 2, "S"));
            Finding finding = new Finding.Misplaced(mistake, 0, false);
            assertThat(finding.heading() + " " + finding.explanation())
                    .doesNotContainPattern("well|overhang|spawn")
                    .endsWith(".");
        }
    }

    @Test
    void timeIsSpokenOfFirstOnlyIfItCostMoreThanPlacements() {
        Replay replay = Amateur.play(Modes.TROMI, 1, 1).replay("Ada", 1);
        TimeReport even = new TimeReport(TIME.frames(), TIME.points(), 123, 0, 0, List.of());

        assertThat(TimeText.lead(TIME, replay)).endsWith("123 points against 122.");
        assertThat(TimeText.lead(even, replay)).isEmpty();
    }

    @Test
    void theSecondsAddUpAsTheyAreShown() {
        assertThat(TimeText.rows(TIME)).extracting(TimeText.Row::seconds).containsExactly("0.1 s", "0.0 s", "0.1 s");
        assertThat(TimeText.total(TIME)).isEqualTo(new TimeText.Row("Total", "", "0.2 s", "123"));
    }
}
