package tromi.play.words;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tromi.player.settings.Amount;

class AmountUnitTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            FRAMES          | DAS        | 8.5     | 850
            FRAMES          | DAS        | 6,667   | 667
            FRAMES          | ARR        | .5      | 50
            FRAMES          | DROP_GUARD | 3       | 3
            MILLIS          | DAS        | 110     | 660
            MILLIS          | DAS        | 167     | 1000
            MILLIS          | DAS        | 333     | 2000
            MILLIS          | ARR        | 1       | 6
            MILLIS          | ARR        | 0       | 0
            MILLIS          | DROP_GUARD | 60      | 4
            ROWS_PER_SECOND | SOFT_DROP  | 42      | 42
            ROWS_PER_SECOND | SOFT_DROP  | 999     | 125
            ROWS_PER_SECOND | SOFT_DROP  | instant | 125
            FRAMES          | DAS        | 0       |
            FRAMES          | DAS        | 21      |
            FRAMES          | ARR        | -1      |
            MILLIS          | DAS        | fast    |
            MILLIS          | DAS        | ''      |
            MILLIS          | DAS        | 999999999999 |
            """)
    void aTypedNumberBecomesTheNearestValueOrIsRefused(AmountUnit unit, Amount amount, String typed, Integer value) {
        assertThat(unit.read(amount, typed)).isEqualTo(value);
    }

    @Test
    void everyWholeMillisecondIsShownAsItWasTyped() {
        assertThat(IntStream.rangeClosed(2, 333).mapToObj(String::valueOf))
                .allMatch(typed -> AmountUnit.MILLIS
                        .typed(Amount.DAS, AmountUnit.MILLIS.read(Amount.DAS, typed))
                        .equals(typed));
    }

    @Test
    void theUnitMayBeTypedToo() {
        assertThat(AmountUnit.MILLIS.read(Amount.DAS, "90ms")).isEqualTo(540);
        assertThat(AmountUnit.FRAMES.read(Amount.DAS, "6.5 frames")).isEqualTo(650);
        assertThat(AmountUnit.FRAMES.read(Amount.DAS, "9 ms")).isNull();
    }
}
