package tromi.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.eclipsesource.json.Json;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CommandLineTest {
    @Test
    void simulateAnswersAnArrayWithAnArrayInOrder() {
        Run run =
                Run.of("[{\"inputs\": \"3:-\"}, {\"inputs\": \"5:-\"}]".getBytes(StandardCharsets.UTF_8), "simulate -");
        assertThat(run.exit()).isZero();
        assertThat(Json.parse(run.out()).asArray().values())
                .extracting(result -> result.asObject().getInt("frames", 0))
                .containsExactly(3, 5);
    }

    @Test
    void aBadFileExitsWithOneAndALineThatNamesIt(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("bad.json"), "{\"seed\": true}");
        for (Path bad : List.of(file, folder, folder.resolve("missing.json"))) {
            Run run = Run.of("simulate " + bad);
            assertThat(run.exit()).isEqualTo(1);
            assertThat(run.out()).isEmpty();
            assertThat(run.err()).contains(bad.toString()).hasLineCount(1);
        }
    }

    @Test
    void anOversizedOrUtf16FileIsRefusedByName() {
        assertThat(Run.of(new byte[(SimulateCommand.MAX_MEBIBYTES << 20) + 1], "simulate -")
                        .err())
                .contains("16 MiB");
        assertThat(Run.of("{}".getBytes(StandardCharsets.UTF_16), "simulate -").err())
                .contains("save it as UTF-8");
    }

    /** Stored games name their seed, so these lines must never change. */
    @ParameterizedTest
    @CsvSource({
        "0, TJILIIOTOSSZJILILOTSJZIOIZSLITJZLIOSTIJZ",
        "1, LJJILZSOTJLILZSZOLTZJJISOLJOLTZIJOSTLIZJ",
        "2147483647, LIJTOJIZZTLSJOIZLTZSJOILJTIZSOLJISTLJZOI"
    })
    void aSeedDealsWhatItAlwaysHas(String seed, String pieces) {
        assertThat(Run.of("deal --randomizer tromi --count 40 --seed " + seed)
                        .out()
                        .strip())
                .isEqualTo(pieces);
    }

    @ParameterizedTest
    @CsvSource({"tetrominoes, IJLOSTZ", "Pentominoes, EFGIJLNOPQRSTUVWYZ"})
    void dealTakesARandomizerAndASetOfPieces(String set, String letters) {
        String dealt = Run.of("deal --randomizer bag --pieces " + set + " --count " + letters.length())
                .out();
        assertThat(dealt.strip().toCharArray()).containsExactlyInAnyOrder(letters.toCharArray());
    }

    @ParameterizedTest
    @CsvSource({
        "deal --randomizer dice, 'must be one of memoryless, nes-exact, nes, tgm1-exact, tgm, tgm2, bag'",
        "deal --pieces dominoes, 'must be one of tetrominoes, pentominoes'",
        "deal --seed -1, '--seed must be from 0 to 2,147,483,647'",
        "deal --count 100000001, '--count must be from 0 to 100,000,000'",
        "serve --port 70000, '--port must be from 0 to 65,535'",
        "--port 70000, '--port must be from 0 to 65,535'",
        "simulate, Missing required parameter",
        "juggle, Unmatched argument"
    })
    void aWrongCallExitsWithTwo(String call, String message) {
        Run run = Run.of(call);
        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.err()).contains(message);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "serve ", "simulate ", "deal "})
    void everyCommandHasHelp(String command) {
        Run run = Run.of(command + "--help");
        assertThat(run.exit()).isZero();
        assertThat(run.out()).startsWith("Usage: tromi " + command);
    }

    @Test
    void aPortInUseIsExplained() throws IOException {
        try (ServerSocket first = new ServerSocket(0, 0, InetAddress.getByName("127.0.0.1"))) {
            Run run = Run.of("serve --port " + first.getLocalPort());
            assertThat(run.exit()).isEqualTo(1);
            assertThat(run.err()).contains("Choose another with --port");
        }
    }
}
