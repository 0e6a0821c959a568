package tromi.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MatchCommandTest {
    private static final String GREETING = """
            echo '{"type":"info","name":"Mock","features":[]}'
            echo '{"type":"gossip"}'
            echo '{"type":"ready"}'
            """;

    @TempDir
    private Path folder;

    @Test
    void aRoundLeavesAReplayThatVerifies() {
        Run run = Run.of("match beginner Skilled --seed 7 --out " + folder);
        assertThat(run.lines())
                .singleElement()
                .satisfies(line -> assertThat(line.getInt("winner", -1)).isOne());
        assertThat(run.err()).contains("beginner 0, Skilled 1");
        assertThat(Run.of("verify " + folder.resolve("match-7.tromi-match.json"))
                        .out())
                .contains(
                        "\"valid\":true", "\"players\":[\"Bot beginner\",\"Bot skilled\"],\"wins\":[0,1],\"winner\":1");
    }

    @Test
    void ourOwnBotWinsOverTheProtocolAndIsToldOfMovesAndGarbage() throws IOException {
        Path heard = folder.resolve("heard");
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        String bot = script("tee %s | %s -XX:TieredStopAtLevel=1 -cp '%s' tromi.cli.Tromi tbp"
                .formatted(heard, java, System.getProperty("java.class.path")));
        JsonObject line = Run.of("match " + bot + " skilled --think 0 --patience 60 --seed 2")
                .lines()
                .get(0);
        assertThat(line.get("forfeit")).isNull();
        assertThat(line.getInt("winner", -1)).isZero();
        List<String> types = Files.readAllLines(heard).stream()
                .map(text -> Json.parse(text).asObject().getString("type", ""))
                .toList();
        assertThat(types)
                .startsWith("rules", "start", "suggest", "play", "new_piece")
                .containsSequence("stop", "start");
        assertThat(Collections.frequency(types, "play")).isGreaterThan(3 * Collections.frequency(types, "stop"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            exit 3                                    | It stopped before it sent "suggestion"
            sleep 60                                  | did not send "suggestion" within 1 second
            echo Hello                                | not the protocol
            yes                                       | not the protocol
            echo '{"type":"error","reason":"tired"}'  | It sent an error: "tired"
            echo '{"type":"suggestion","moves":[]}'   | It suggested no move
            echo '{"type":"suggestion","moves":[{"location":{"type":"T","orientation":"north","x":4,"y":9},"spin":"none"}]}' | None of its moves is possible
            """)
    void aBotThatFailsForfeits(String failure, String reason) throws IOException {
        Run run = Run.of("match " + script(GREETING + failure) + " beginner --think 0 --patience 1");
        assertThat(run.exit()).isZero();
        assertThat(run.lines().get(0).getInt("winner", -1)).isOne();
        assertThat(run.lines().get(0).getString("forfeit", "")).contains("forfeits", reason);
    }

    @Test
    void aWrongPlayerIsNamed() {
        assertThat(Run.of("match nobody expert").err()).contains("\"nobody\"", "unbeatable");
        assertThat(Run.of("match tbp:/no/such/bot expert").err()).contains("could not be started");
    }

    @Test
    void theBotAnswersAsTheProtocolCountsCells() {
        String rows = "[%s],[%s],[%s]".formatted(row("GGGG.GGGGG"), row("GGG...GGGG"), row("GGGG......"));
        Run run = Run.of(
                ("\uFEFF{'type':'rules','extra':1}\r\n\r\n{'type':'unknown'}\n"
                                + "{'type':'start','hold':null,'queue':['T'],'combo':0,'back_to_back':false,'board':["
                                + rows + "]}\n{'type':'suggest'}\n{'type':'quit'}\n{'type':'rules'}")
                        .replace('\'', '"')
                        .getBytes(StandardCharsets.UTF_8),
                "tbp");
        assertThat(run.lines().stream().map(line -> line.getString("type", "")))
                .containsExactly("info", "ready", "suggestion");
        assertThat(run.lines().get(2).get("moves").asArray().get(0).toString().replace('"', '\''))
                .isEqualTo("{'location':{'type':'T','orientation':'south','x':4,'y':1},'spin':'full'}");
    }

    @Test
    void aGoalOfPiecesShowsTheAttack() {
        Run run = Run.of("bot --mode versus --pieces 30");
        assertThat(run.out()).contains("\"state\":\"finished\"", "\"placed\":30,\"attack\":");
        assertThat(run.err()).contains("Attack a piece: 0.");
    }

    private static String row(String cells) {
        return cells.chars().mapToObj(cell -> cell == '.' ? "null" : "'G'").collect(Collectors.joining(","));
    }

    private String script(String text) throws IOException {
        Path file = Files.writeString(folder.resolve("bot"), "#!/bin/sh\n" + text + "\n");
        assertThat(file.toFile().setExecutable(true)).isTrue();
        return "tbp:" + file;
    }
}
