package tromi.art;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DarkeningTest {
    @ParameterizedTest
    @CsvSource({"2, 2", "4, 4", "10, 5", "15, 8", "20, 7", "30, 8", "60, 15"})
    void evenAShortLockDelayPassesThroughSeveralShades(int lockDelay, int shades) {
        assertThat(IntStream.range(0, lockDelay)
                        .mapToDouble(rested -> Darkening.of(rested, lockDelay))
                        .distinct()
                        .toArray())
                .hasSize(shades)
                .startsWith(0)
                .isSorted();
    }
}
