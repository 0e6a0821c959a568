package tromi.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tromi.Fixtures;
import tromi.RecordedGames;
import tromi.engine.Buttons;
import tromi.leaderboard.BoardContest;
import tromi.leaderboard.BoardFile;
import tromi.leaderboard.BoardRow;
import tromi.leaderboard.Leaderboard;
import tromi.replay.Assist;
import tromi.replay.Recording;
import tromi.replay.ReplayFile;
import tromi.replay.SeedSource;
import tromi.replay.Setup;
import tromi.rules.Mode;
import tromi.rules.ModeFile;
import tromi.rules.Modes;
import tromi.server.rig.Games;

class BoardContestTest {
    private static final Mode SPRINT = Games.sprint("Sprint");
    private static final long NINTH = Instant.parse("2026-01-09T00:00:00Z").toEpochMilli();
    private static final long DAY = Duration.ofDays(1).toMillis();

    private Path in;
    private Path out;
    private Path modeFile;

    @BeforeEach
    void makeFolders(@TempDir Path folder) throws IOException {
        in = Files.createDirectory(folder.resolve("replays"));
        out = folder.resolve("board");
        modeFile = Files.writeString(
                folder.resolve("mode.json"), ModeFile.write(SPRINT).toString());
    }

    @Test
    void onlyGamesOfItsModeSeedAndDaysAreAccepted() throws IOException {
        put("First", SeedSource.CHOSEN, 77, NINTH);
        put("Last", SeedSource.CHOSEN, 77, NINTH + 2 * DAY - 1);
        put("Early", SeedSource.CHOSEN, 77, NINTH - 1);
        put("Late", SeedSource.CHOSEN, 77, NINTH + 2 * DAY);
        put("Seed", SeedSource.CHOSEN, 12_345, NINTH);
        put("Dealt", SeedSource.RANDOM, 5, NINTH);
        put(
                "Hinted",
                Setup.fresh(SPRINT, 77, SeedSource.CHOSEN, RecordedGames.QUICK).with(Assist.PRACTICE),
                NINTH);
        Files.writeString(in.resolve("Mode.json"), Fixtures.replay(Modes.FORTY_LINES));

        Run run = run("--mode " + modeFile + " --seed 77 --from 2026-01-09 --until 2026-01-10");

        assertThat(run.out().lines().map(line -> line.replaceAll(".*\"(\\w+).json.*error\":\"(.*)\"}", "$1: $2")))
                .containsExactlyInAnyOrder(
                        "Early: The game ended before the contest began.",
                        "Late: The game ended after the contest did.",
                        "Seed: The game does not have the contest’s seed, 77.",
                        "Dealt: The game does not have the contest’s seed, 77.",
                        "Hinted: The game was played with assists or by the bot.",
                        "Mode: The game is not of the contest’s mode, \\\"Sprint\\\".");
        assertThat(board().tables())
                .singleElement()
                .satisfies(table ->
                        assertThat(table.rows()).extracting(BoardRow::name).containsExactlyInAnyOrder("First", "Last"));
        assertThat(contest()).containsExactly(SPRINT.id(), 77, NINTH, NINTH + 2 * DAY);
        assertThat(out.resolve("index.html"))
                .content()
                .contains("(seed 77). Games count from 9 Jan 2026, 00:00 to 10 Jan 2026, 23:59.")
                .doesNotContain("Chosen seed");
    }

    @Test
    void withoutASeedOnlyGamesDealtAtRandomAreAccepted() throws IOException {
        put("Dealt", SeedSource.RANDOM, 5, NINTH);
        put("Studied", SeedSource.CHOSEN, 77, NINTH);
        assertThat(run("--mode " + modeFile + " --from 2026-01-09T09:00+09:00").out())
                .contains("Studied", "not dealt at random")
                .doesNotContain("Dealt");
        assertThat(contest()).containsExactly(SPRINT.id(), BoardRow.NO_SEED, NINTH, BoardContest.NO_END);
    }

    @Test
    void anOrdinaryBoardShowsEachChosenSeedAndStaysVersionOne() throws IOException {
        put("Ana", SeedSource.CHOSEN, 77, NINTH);
        put("Bo", SeedSource.CHOSEN, 12_345, NINTH);
        run("");
        assertThat(out.resolve("index.html")).content().contains("seed 77", "seed 12345");
        assertThat(out.resolve("board.json")).content().contains("\"version\":1");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --seed 77                                         | needs --mode
            --mode tromi --from 09/01/2026                    | a day such as
            --mode tromi --until 2026-01-09T18:00             | with its zone
            --mode tromi --from 2026-01-09 --until 2026-01-08 | later than --from
            --mode tromi --seed -1                            | --seed must be
            """)
    void aWrongCallIsNamed(String options, String reason) {
        Run run = Run.of("leaderboard " + in + " --out " + out + " " + options);
        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.err()).contains(reason);
        assertThat(out).doesNotExist();
    }

    private void put(String name, SeedSource source, int seed, long time) throws IOException {
        put(name, Setup.fresh(SPRINT, seed, source, RecordedGames.QUICK), time);
    }

    /** Each game waits a frame longer than the last, so that none is a copy of another. */
    private void put(String name, Setup setup, long time) throws IOException {
        Recording recording = new Recording(name, setup);
        IntStream.range(0, in.toFile().list().length).forEach(frame -> recording.step(0));
        while (!recording.game().isOver()) {
            recording.step(Buttons.HARD_DROP);
            recording.step(Buttons.NONE);
        }
        Files.writeString(
                in.resolve(name + ".json"),
                ReplayFile.write(recording.replay(name, time)).toString());
    }

    private Run run(String options) {
        Run run = Run.of(("leaderboard " + in + " --out " + out + " " + options).strip());
        assertThat(run.exit()).as(run.err()).isZero();
        return run;
    }

    private Leaderboard board() throws IOException {
        return BoardFile.parse(Files.readString(out.resolve("board.json")));
    }

    private List<Object> contest() throws IOException {
        BoardContest contest = board().contest();
        return List.of(contest.mode().id(), contest.seed(), contest.starts(), contest.ends());
    }
}
