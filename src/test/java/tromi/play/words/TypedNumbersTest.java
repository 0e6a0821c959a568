package tromi.play.words;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tromi.engine.Speed;
import tromi.play.wizard.Scale;
import tromi.play.wizard.Unit;

class TypedNumbersTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"60,000|60000", "60.000|60000", "60 000|60000", "６０，０００|60000", "1,5|", "1.50|"})
    void aWholeNumberIsReadWithAnyLanguagesThousandsButNotWithAFraction(String typed, Integer value) {
        assertThat(new Scale(Unit.POINTS, 1, 999_999).read(typed)).isEqualTo(value);
    }

    @ParameterizedTest
    @ValueSource(strings = {"0.25", "0,25", "０．２５", "０。２５"})
    void aFractionIsReadWithAPointOrAComma(String typed) {
        assertThat(new Scale(Unit.GRAVITY, 0, Speed.TWENTY_G).read(typed)).isEqualTo(Speed.ONE_G / 4);
    }
}
