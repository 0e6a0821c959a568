package tromi.leaderboard;

import static org.assertj.core.api.Assertions.assertThat;
import static tromi.Problems.assertProblem;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tromi.BoardGames;
import tromi.Fixtures;
import tromi.replay.Replay;
import tromi.replay.ReplayFile;
import tromi.rules.Modes;

class BoardFileTest {
    private static final String FILE = Fixtures.text("leaderboard/version-1.json");

    @Test
    void versionOneIsReadAndWrittenAsItWas() {
        Leaderboard board = BoardFile.parse(FILE);
        assertThat(board.title()).isEqualTo("Harbour Stackers");
        assertThat(board.submission().address()).isEqualTo("https://example.org/replays");
        assertThat(board.tables().get(0).rows().get(0))
                .isEqualTo(new BoardRow("Ana", 1_798_200_000_000L, 227_776, 300, 61_951, "games/ana.json"));
        assertThat(board.tables().get(3).division().day()).isEqualTo(20_812);
        assertThat(BoardFile.write(board)).isEqualTo(FILE);
    }

    @Test
    void versionTwoHoldsAContest() {
        String file = Fixtures.text("leaderboard/version-2.json");
        Leaderboard board = BoardFile.parse(file);
        assertThat(board.contest())
                .isEqualTo(new BoardContest(Modes.TROMI, 77, 1_798_156_800_000L, 1_798_329_600_000L));
        assertThat(board.tables().get(0).rows().get(0).seed()).isEqualTo(77);
        assertThat(BoardFile.write(board)).isEqualTo(file);
        assertProblem(() -> BoardFile.parse(file.replace("\"version\":2", "\"version\":1")))
                .contains("contest");
    }

    @Test
    void whatEditorsDoToAFileChangesNothing() {
        String edited = "\uFEFF"
                + FILE.replace("\n", "\r\n")
                        .replace("\"score\":", "\"Score\" : ")
                        .replace("\"ranked\"", "\" Ranked\"");
        assertThat(BoardFile.parse(edited)).isEqualTo(BoardFile.parse(FILE));
    }

    @Test
    void rowsAreRankedByTheirFiguresWhateverTheirOrder() {
        assertThat(BoardFile.parse(FILE.replace("227776", "5")).tables().get(0).rows())
                .extracting(BoardRow::name)
                .containsExactly("Bo", "Ana");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "version":1       | "version":3             | from a newer Tromi
            tromi-leaderboard | tromi-replay            | another kind of file
            227776            | -1                      | "tables.1.rows.1.score" must be
            2026-12-25        | 25/12/2026              | "tables.4.day" must be a date
            games/ana.json    | https://example.org/a   | inside the leaderboard’s folder
            games/ana.json    | //example.org/a         | inside the leaderboard’s folder
            games/ana.json    | games/../../a           | inside the leaderboard’s folder
            games/ana.json    | %2e%2e/a                | inside the leaderboard’s folder
            """)
    void aFaultIsNamed(String sound, String faulty, String reason) {
        assertProblem(() -> BoardFile.parse(FILE.replace(sound, faulty))).contains(reason);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "javascript:alert(1)//@a",
                "http://example.org",
                "data:text/html,a",
                "//example.org",
                "https://",
                "https://a b",
                "https://example.org@example.com/",
                "mailto:"
            })
    void anAddressThatIsNotHttpsOrMailIsDropped(String address) {
        assertThat(BoardFile.parse(FILE.replace("https://example.org/replays", address))
                        .submission()
                        .address())
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "HTTPS://example.org",
                "https://example.org/@club?a=1&b=2",
                "mailto:club@example.org?subject=Replay"
            })
    void anHttpsOrMailAddressIsKept(String address) {
        assertThat(new Submission(address, "").address()).isEqualTo(address);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            227776        | 227777        | gives "score" as 227,777, but the replay gives 227,776
            "lines":300   | "lines":301   | gives "lines" as 301
            61951         | 61950         | gives "frames" as 61,950
            "Ana"         | "Eve"         | gives "name" as "Eve"
            1798200000000 | 1798200000001 | gives "time" as
            "ranked"      | "bot"         | another mode, category or day
            "tromi",      | "modern",     | another mode, category or day
            """)
    void aRowMustBeWhatItsReplayIs(String honest, String forged, String reason) {
        Replay replay = ReplayFile.parse(BoardGames.edited(
                ReplayFile.parse(Fixtures.replay(Modes.TROMI)), "'name': 'Ana', 'time': 1798200000000"));
        BoardTable table = BoardFile.parse(FILE).tables().get(0);
        table.check(table.rows().get(0), replay);
        BoardTable other =
                BoardFile.parse(FILE.replace(honest, forged)).tables().get(0);
        assertProblem(() -> other.check(other.rows().get(0), replay)).contains(reason);
    }
}
