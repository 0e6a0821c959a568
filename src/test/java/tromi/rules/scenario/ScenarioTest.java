package tromi.rules.scenario;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Collections;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tromi.rules.Modes;
import tromi.rules.json.FormatException;

class ScenarioTest {
    private static final String CLEAN =
            "{'mode': 'tromi', 'pieces': 'IT', 'field': ['XXX....XXX'], 'inputs': '1:- 19:D'}";

    @ParameterizedTest
    @ValueSource(
            strings = {
                CLEAN,
                "\uFEFF" + CLEAN + "\r\n\r\n",
                "{'Mode': ' Tromi ', 'PIECES ': 'i t', 'field': ['', ' xxx....xxx '], 'inputs': '\\r\\n 1:-\\t19:d\u00A0'}",
                "{'mode': null, 'seed': 10.00, 'score': 0.0, 'note': [1], 'pieces': 'IT', 'field': ['XXX....XXX'], 'inputs': '0:L 1:- 19:D'}"
            })
    void aScenarioAsPeopleTypeItGivesTheCleanResult(String scenario) {
        assertThat(run(scenario))
                .isEqualTo("{\"state\":\"playing\",\"frames\":20,\"score\":1666,\"lines\":1,\"placed\":1,"
                        + "\"piece\":null,\"field\":[]}");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ``                             | not valid JSON
            {'seed': 1,}                   | not valid JSON: Expected name at 1:12
            7                              | expected a JSON object
            [{}, {'mode': 'zen'}]          | scenario 2: "mode" is "zen"; the modes are tromi, tromi-training
            {'seed': -1}                   | "seed" must be a whole number from 0 to 2147483647
            {'seed': 2147483648}           | "seed" must be a whole number from 0 to 2147483647
            {'seed': 1, 'Seed': 2}         | "seed" is given twice
            {'score': 1.5}                 | "score" must be a whole number from 0 to 999999
            {'lines': '3'}                 | "lines" must be a whole number
            {'pieces': 'IX'}               | "pieces": X is not a piece; the pieces are IJLTOSZ
            {'field': 'XXX'}               | "field" must be a list
            {'field': ['XX.']}             | "field" row 1: it has 3 cells and must have 10
            {'field': ['XXXXXXXXXX']}      | "field" row 1: it is full
            {'field': ['#.........']}      | "field" row 1: # is not a piece
            {'inputs': 'L'}                | "inputs" has "L": write frames:buttons
            {'inputs': '-3:L'}             | the frames must be a whole number
            {'inputs': '1:U'}              | this mode has no button U
            {'inputs': '99999999999999:-'} | longer than the limit of 5184000 frames
            {'inputs': '5184000:- 1:-'}    | longer than the limit of 5184000 frames
            """)
    void badInputGetsAMessageThatNamesTheCause(String scenario, String message) {
        assertThatThrownBy(() -> run(scenario))
                .isInstanceOf(FormatException.class)
                .hasMessageContaining(message);
    }

    @Test
    void endlessNestingIsRefused() {
        assertThatThrownBy(() -> run("[".repeat(100_000))).isInstanceOf(FormatException.class);
    }

    @Test
    void aFieldTallerThanTheWellIsRefused() {
        assertThatThrownBy(() -> FieldText.parse(Collections.nCopies(21, "X........."), Modes.TROMI.rules()))
                .hasMessage("\"field\" has 21 rows; the most is 20");
    }

    private static String run(String scenario) {
        return Simulation.run(scenario.replace('\'', '"'));
    }
}
