package tromi.play.input;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;

class BusyHandsTest {
    @Test
    void aGamesKeysAreNotAMenusUntilTheyHaveRested() {
        BusyHands hands = new BusyHands();
        hands.onPlayed("Space", 1000);
        assertThat(hands.carriesOn("Enter", 1100)).isFalse();
        assertThat(DoubleStream.of(1300, 1900, 2500, 3300, 3400).mapToObj(time -> hands.carriesOn("Space", time)))
                .containsExactly(true, true, true, false, false);
    }
}
