package tromi.rules.randomizer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tromi.Fixtures;
import tromi.engine.Game;
import tromi.engine.Piece;
import tromi.engine.Randomizer;

class DroughtRandomizerTest {
    private static final double[] PERCENT_BY_WAIT = {1.5, 3.3, 5.3, 7.5, 9.9, 12.6, 15.5, 14.8, 11.6, 7.9, 10.1};

    @Test
    void waitsAreDistributedAsInTheRules() {
        int opening = 30;
        int deals = 1_000_000;
        Randomizer randomizer = Randomizers.TROMI.start(1);
        Map<Piece, Integer> lastDealt = new HashMap<>();
        int[] waits = new int[100];
        for (int deal = -opening; deal < deals; deal++) {
            Integer before = lastDealt.put(randomizer.deal(), deal);
            if (deal >= 0) {
                waits[deal - before - 1]++;
            }
        }
        for (int wait = 0; wait < PERCENT_BY_WAIT.length; wait++) {
            // The table is itself a rounded sample of a million.
            assertThat(100.0 * waits[wait] / deals).as("wait %d", wait).isCloseTo(PERCENT_BY_WAIT[wait], within(0.15));
        }
        assertThat(Arrays.copyOfRange(waits, PERCENT_BY_WAIT.length, waits.length))
                .containsOnly(0);
    }

    @Test
    void neighbouringSeedsOpenEvenlyWithIJLOrT() {
        Map<Character, Long> openings = IntStream.range(0, 40_000)
                .mapToObj(seed -> Randomizers.TROMI.start(seed).deal().letter())
                .collect(Collectors.groupingBy(Function.identity(), Collectors.counting()));
        assertThat(openings).containsOnlyKeys('I', 'J', 'L', 'T');
        assertThat(openings.values()).allSatisfy(count -> assertThat(count).isBetween(9700L, 10_300L));
    }

    @Test
    void theRandomizerStartsFreshAfterAScenariosOwnPieces() {
        Game game = Fixtures.play("{'seed': 77, 'pieces': 'S', 'inputs': '1:-'}");
        assertThat(game.preview(0)).isEqualTo(Randomizers.TROMI.start(77).deal());
    }
}
