package tromi.leaderboard;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;

class GlickoTest {
    @Test
    void itGivesTheFiguresOfGlickmansExample() {
        Glicko after = new Glicko(1500, 200, 0.06)
                .after(List.of(
                        new Glicko.Outcome(new Glicko(1400, 30, 0.06), true),
                        new Glicko.Outcome(new Glicko(1550, 100, 0.06), false),
                        new Glicko.Outcome(new Glicko(1700, 300, 0.06), false)));
        assertThat(after.rating()).isCloseTo(1464.06, Offset.offset(0.02));
        assertThat(after.deviation()).isCloseTo(151.52, Offset.offset(0.01));
        assertThat(after.volatility()).isCloseTo(0.05999, Offset.offset(0.00001));
    }

    @Test
    void anUpsetRaisesTheVolatility() {
        Glicko after = new Glicko(1000, 50, 0.06).after(List.of(new Glicko.Outcome(new Glicko(2500, 50, 0.06), true)));
        assertThat(after.volatility()).isBetween(0.060001, 0.0601);
    }

    @Test
    void aRatingGrowsUnsureWithoutMatchesButNoMoreThanANewOne() {
        Glicko sure = new Glicko(1800, 60, 0.06);
        assertThat(sure.afterIdle(10).isProvisional()).isFalse();
        assertThat(sure.afterIdle(100).isProvisional()).isTrue();
        assertThat(sure.afterIdle(1e6)).isEqualTo(new Glicko(1800, 350, 0.06));
    }
}
