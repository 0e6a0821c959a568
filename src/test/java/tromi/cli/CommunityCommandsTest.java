package tromi.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.eclipsesource.json.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tromi.leaderboard.api.BoardId;
import tromi.leaderboard.api.GameCategory;
import tromi.leaderboard.api.GameSummary;
import tromi.replay.Replay;
import tromi.replay.ReplayFile;
import tromi.rules.json.JsonReader;
import tromi.server.JvmPlatform;
import tromi.server.db.SqlDatabase;
import tromi.server.rig.Games;
import tromi.server.service.Community;

class CommunityCommandsTest {
    private static final BoardId OFFLINE =
            BoardId.of(GameCategory.OFFLINE, Games.sprint("").id());

    private Path folder;

    @BeforeEach
    void makeFolder(@TempDir Path temporary) throws IOException {
        folder = temporary;
        Files.createDirectory(folder.resolve("replays"));
        put("ana.json", "Ana", Games.sprinting(1, 10));
        put("ana-again.json", " ANA", Games.sprinting(2, 5));
        put("bo.json", "Bo", Games.sprinting(3, 20));
        Files.writeString(folder.resolve("replays/notes.json"), "Hello");
    }

    @Test
    void anImportKeepsNamesAndDatesGivesEachPlayerAWayInAndCanBeRepeated() {
        Run first = run("import @replays --data @data");
        assertThat(first.err()).contains("3 added, 1 rejected");
        assertThat(run("import @replays --data @data").out()).doesNotContain("recovery");
        String recovery = first.out()
                .lines()
                .map(line -> Json.parse(line).asObject())
                .filter(line -> line.getString("name", "").equals("Bo"))
                .findFirst()
                .orElseThrow()
                .getString("recovery", "");
        try (SqlDatabase database = open("data")) {
            assertThat(rowsOf(database)).containsExactly("ANA 11 1000000", "Bo 26 1000000");
            assertThat(new Community(database, new JvmPlatform(), List.of())
                            .members
                            .addDevice(recovery)
                            .name())
                    .isEqualTo("Bo");
        }
    }

    @Test
    void aBackupOfARunningCommunityIsRestoredWhole() {
        run("import @replays --data @data");
        try (SqlDatabase running = open("data")) {
            run("backup --data @data --out @copy.sqlite");
            run("restore @copy.sqlite --data @restored");
            try (SqlDatabase restored = open("restored")) {
                assertThat(rowsOf(restored)).hasSize(2).isEqualTo(rowsOf(running));
            }
        }
    }

    @Test
    void nothingIsWrittenOver() {
        run("import @replays --data @data");
        run("backup --data @data --out @copy.sqlite");
        assertThat(refused("backup --data @data --out @copy.sqlite")).contains("exists");
        assertThat(refused("restore @copy.sqlite --data @data")).contains("empty");
        assertThat(refused("backup --data @mistyped --out @other.sqlite")).contains("mistyped");
        assertThat(refused("restore @replays/notes.json --data @fresh")).contains("not a database");
        assertThat(folder.resolve("replays/notes.json")).hasContent("Hello");
    }

    @Test
    void aVersionOneDatabaseOpensWhole() throws IOException {
        Files.copy(
                Path.of("src/test/resources/database/version-1.sqlite"),
                Files.createDirectory(folder.resolve("old")).resolve(SqlDatabase.FILE_NAME));
        try (SqlDatabase database = open("old")) {
            Community community = new Community(database, new JvmPlatform(), List.of());
            assertThat(community
                            .members
                            .withToken("jv6d4cgm4a8ykg5m2qhmaahdv6vpewk90m08jcqwbzs405p89q8e")
                            .orElseThrow()
                            .name())
                    .isEqualTo("Ana");
            assertThat(community
                            .boards
                            .slice(BoardId.of(GameCategory.RANKED, OFFLINE.subject()), 0, 10, "", "")
                            .rows())
                    .extracting(row -> row.place() + " " + row.name() + " " + row.frames())
                    .containsExactly("1 Ana 16", "2 Bea 26");
            assertThat(community
                            .publishing
                            .contest("0g3br5gpsrjy", null)
                            .rules()
                            .title())
                    .isEqualTo("Cup");
            database.change(tables -> {
                GameSummary game = tables.games().summary("r1cv86a1ztk1", "").orElseThrow();
                assertThat(ReplayFile.read(new JsonReader(tables.games().replay(game)))
                                .verified()
                                .frames())
                        .isEqualTo(36);
                assertThat(tables.modes()
                                .inGallery(OFFLINE.subject())
                                .orElseThrow()
                                .author())
                        .isEqualTo("Bea");
                assertThat(tables.moderation().reports(0)).hasSize(1);
                assertThat(tables.moderation().entries(0)).hasSize(1);
            });
        }
    }

    private static List<String> rowsOf(SqlDatabase database) {
        return database.read(tables -> tables.boards().rows(OFFLINE, 0, 10)).stream()
                .map(row -> row.name() + " " + row.frames() + " " + row.time())
                .toList();
    }

    private SqlDatabase open(String name) {
        return SqlDatabase.sqlite(folder.resolve(name).resolve(SqlDatabase.FILE_NAME));
    }

    private void put(String file, String name, Replay game) throws IOException {
        Files.writeString(
                folder.resolve("replays").resolve(file),
                ReplayFile.write(game).set("name", name).toString());
    }

    /** An {@code @} stands for the test's folder. */
    private Run run(String line) {
        Run run = Run.of(line.replace("@", folder + "/"));
        assertThat(run.exit()).as(run.err()).isZero();
        return run;
    }

    private String refused(String line) {
        Run run = Run.of(line.replace("@", folder + "/"));
        assertThat(run.exit()).isOne();
        return run.err();
    }
}
