package tromi.learn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.eclipsesource.json.Json;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tromi.Fixtures;
import tromi.engine.Handling;
import tromi.play.share.FileType;
import tromi.rules.json.FormatException;
import tromi.text.Text;

class DrillFileTest {
    private static final String FILE = Fixtures.text("learn/drill-version-1.json");

    @Test
    void theFileOfVersionOneIsSolvedAndWrittenAsItWas() {
        Drill drill = DrillFile.parse(FILE);
        assertThat(Drills.solved(drill, Handling.USUAL).verdict()).isEqualTo(DrillVerdict.SOLVED);
        assertThat(DrillFile.write(drill)).isEqualTo(Json.parse(FILE));
        assertThat(FileType.of(FILE)).isEqualTo(FileType.DRILL);
    }

    @Test
    void aFileAsPeopleSaveItIsTheSameDrill() {
        String typed = "\uFEFF"
                + FILE.replace("\n", "\r\n\r\n")
                        .replace("\"aim\"", "\"Aim \"")
                        .replace("...TTT.... ", " ...ttt....   ");
        assertThat(DrillFile.write(DrillFile.parse(typed))).isEqualTo(Json.parse(FILE));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "'goal': {'aim': 'lines'} | pieces",
                "'goal': {'aim': 'lines', 'pieces': 101} | 100",
                "'goal': {'aim': 'win', 'pieces': 1} | perfect-clear",
                "'goal': {'aim': 'picture', 'pieces': 1} | 1 to 200 pictures",
                "'goal': {'aim': 'picture', 'pieces': 1, 'pictures': ['IIII']} | rows of 10",
                "'goal': {'aim': 'picture', 'pieces': 1, 'pictures': ['III.......']} | whole pieces",
                "'goal': {'aim': 'quads', 'count': 40, 'pieces': 1} | too few pieces",
                "'goal': {'aim': 'dig', 'pieces': 1} | does not have",
                "'goal': {'aim': 't-spin-lines', 'pieces': 1} | does not have",
                "'goal': {'aim': 'lines', 'pieces': 9, 'rules': ['hard-drop']} | does not have",
                "'start': {'feild': []}, 'goal': {'aim': 'lines', 'pieces': 1} | feild"
            })
    void aDrillThatCannotBePlayedIsRefusedWithTheReason(String members, String reason) {
        assertThatThrownBy(() -> Drills.of(members))
                .isInstanceOfSatisfying(
                        FormatException.class,
                        e -> assertThat(Text.of(e.problem())).contains(reason));
    }
}
