package tromi.bot.coach;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tromi.Amateur;
import tromi.bot.Strength;
import tromi.replay.Playback;
import tromi.replay.Replay;
import tromi.replay.Result;
import tromi.rules.Modes;

class StakesTest {
    @Property(tries = 18, seed = "22")
    void noMistakeIsPricedAboveWhatWasAtStake(@ForAll long seed) {
        Random random = new Random(seed);
        Replay replay = switch (random.nextInt(3)) {
            case 0 -> Games.ofBot(Strength.KYU_19, random.nextInt(1000), 15_000);
            case 1 -> Games.ofBot(Strength.KYU_5, random.nextInt(1000), 6000);
            default -> Games.leftAfter(random.nextInt(70), random.nextInt(1000));
        };
        Result result = replay.claim();
        Review review = new Reviewer(replay).review();

        Playback playback = new Playback(replay);
        for (Mistake mistake : review.mistakes()) {
            playback.seek(mistake.spawnFrame());
            double stillToEarn = (300.0 - playback.game().lines()) * result.score() / Math.max(1, result.lines());
            assertThat((double) mistake.cost()).isBetween(0.0, stillToEarn);
            assertThat(mistake.cost() > 0).isEqualTo(result.score() > 0);
        }
        assertThat(costOf(review)).isLessThanOrEqualTo(result.score());
    }

    @Test
    void anEstimateIsRepricedAtThePlayersOwnRateAndCutToTheLinesAtStake() {
        assertThat(Stakes.priceOf(2 * 3333, 200, 17_000, 17)).isEqualTo(2000);
        assertThat(Stakes.priceOf(30 * 3333, 200, 17_000, 17)).isEqualTo(17_000);
        assertThat(Stakes.priceOf(30 * 3333, 3, 600_000, 300)).isEqualTo(6000);
        assertThat(Stakes.priceOf(3333, 300, 0, 0)).isZero();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5})
    void aGameThatWasLeftToTopOutIsToldWhereThatBegan(int seed) {
        Review review = new Reviewer(Games.leftAfter(45, seed)).review();

        assertThat(review.turningPiece()).isBetween(42, review.pieces() - 3);
        assertThat(review.mistakes())
                .extracting(Mistake::piece)
                .contains(review.turningPiece())
                .allMatch(piece -> piece <= review.pieces() - 3);
    }

    @Test
    void aGameThatWasGivenUpWithRoomToSpareDidNotGoWrong() {
        Review review = new Reviewer(Amateur.play(Modes.TROMI, 1, 40).replay("Ada", 1)).review();

        assertThat(review.mistakes()).isNotEmpty();
        assertThat(review.turningPiece()).isZero();
    }

    private static int costOf(Review review) {
        return review.mistakes().stream().mapToInt(Mistake::cost).sum();
    }
}
