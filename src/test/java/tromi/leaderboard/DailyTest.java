package tromi.leaderboard;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Instant;
import java.time.LocalDate;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tromi.BoardGames;
import tromi.Fixtures;
import tromi.replay.Replay;
import tromi.replay.ReplayFile;
import tromi.rules.Modes;

class DailyTest {
    private static final int CHRISTMAS = 20_812;

    /** Worked out apart from this code. If one changes, every daily replay that exists is rejected. */
    @ParameterizedTest
    @CsvSource({
        "1970-01-02T00:00:00Z, 1231361927",
        "2026-01-01T12:00:00Z, 839723690",
        "2026-12-25T00:00:00Z, 1811922192",
        "2026-12-25T23:59:59.999Z, 1811922192",
        "2026-12-26T00:00:00Z, 2060752969",
        "2100-01-01T00:00:00Z, 839492925"
    })
    void aDateHasItsSeedForEver(Instant time, int seed) {
        assertThat(Daily.start(Daily.dayOf(time.toEpochMilli()))
                        .setup()
                        .opening()
                        .seed())
                .isEqualTo(seed);
    }

    @Test
    void datesAreThoseOfTheCalendar() {
        for (int day = 0; day < Dates.LAST_DAY; day += day < 50_000 ? 1 : 997) {
            assertThat(Dates.iso(day)).isEqualTo(LocalDate.ofEpochDay(day).toString());
        }
        assertThat(Dates.iso(Dates.LAST_DAY)).isEqualTo("9999-12-31");
        assertThat(Dates.words(CHRISTMAS + 8)).isEqualTo("2 Jan 2027");
        assertThat(Dates.parse("2026-12-25")).isEqualTo(CHRISTMAS);
        assertThat(Stream.of("2026-02-29", "25/12/2026", "", "x").map(Dates::parse))
                .containsOnly(-1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"2026-12-25T00:10:00Z", "2026-12-25T23:59:00Z", "2026-12-26T01:00:01Z"})
    void aGameBelongsToTheDayOfItsSeedEvenIfItEndsAfterMidnight(Instant end) {
        Division division = Division.admit(BoardGames.daily(CHRISTMAS).replay("Ana", end.toEpochMilli()));
        assertThat(division.category()).isEqualTo(Category.DAILY);
        assertThat(division.day()).isEqualTo(CHRISTMAS);
    }

    @ParameterizedTest
    @ValueSource(strings = {"2026-12-24T23:59:00Z", "2026-12-26T01:30:00Z", "2026-12-27T00:00:01Z"})
    void theSeedOfAnotherDayIsRefused(Instant end) {
        Replay replay = BoardGames.daily(CHRISTMAS).replay("Ana", end.toEpochMilli());
        assertThatThrownBy(() -> Division.admit(replay))
                .hasMessageContaining(
                        "its seed is not that of " + end.toString().substring(0, 10));
    }

    @Test
    void theLabelAloneMakesNoDailyGame() {
        Replay tromi = ReplayFile.parse(
                BoardGames.edited(BoardGames.tromi("Ana", 3000, BoardGames.TIME), "'seedFrom': 'daily'"));
        assertThatThrownBy(() -> Division.admit(tromi)).hasMessageContaining("its seed is not");
        Replay modern = ReplayFile.parse(Fixtures.replay(Modes.MODERN).replace("\"random\"", "\"daily\""));
        assertThatThrownBy(() -> Division.admit(modern)).hasMessageContaining("is a game of Tromi");
    }
}
