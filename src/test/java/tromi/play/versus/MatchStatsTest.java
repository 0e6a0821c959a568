package tromi.play.versus;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tromi.Fixtures;
import tromi.engine.Game;
import tromi.replay.Playback;
import tromi.replay.Replay;
import tromi.replay.ReplayFile;
import tromi.versus.BotLevel;
import tromi.versus.Match;
import tromi.versus.MatchFile;
import tromi.versus.MatchReplay;
import tromi.versus.Seat;

class MatchStatsTest {
    private static final MatchReplay REPLAY = MatchFile.parse(Fixtures.text("matches/version-1.tromi-match.json"));
    private static final MatchStats STATS = new MatchStats(REPLAY);

    @ParameterizedTest
    @CsvSource({"0, 58", "1, 129"})
    void totalsAreOfAllRoundsAndRowsDugAreThoseThatRoseAndAreGone(int seat, int pieces) {
        List<Game> games = REPLAY.verified().rounds().stream()
                .map(round -> round.game(seat))
                .toList();
        int dug = games.stream()
                .mapToInt(game -> game.garbageRisen() - game.field().greyRows())
                .sum();
        int attack =
                games.stream().mapToInt(game -> game.attackCounts().earned()).sum();
        assertThat(dug).isPositive();
        assertThat(STATS.totals(seat)).isEqualTo(new MatchStats.Totals(3176 + 1406, pieces, attack, dug));
    }

    @Test
    void attackAMinuteIsByTheClock() {
        assertThat(new MatchStats.Totals(30 * Game.FRAMES_PER_SECOND, 40, 12, 0).attackPerMinute())
                .isEqualTo(24);
    }

    @Test
    void aCurveRunsFromTheFloorAtTheStartToTheLosersTopAtTheEnd() {
        assertThat(STATS.curves(0).line(0)).startsWith("M0 1000L").endsWith("L1000 0");
        assertThat(STATS.curves(0).line(1)).contains("L1000 ").doesNotEndWith(" 0");
    }

    @Test
    void eachSideIsAReplayThatVerifiesUnderAnIdOfItsOwn() {
        List<Replay> sides = List.of(STATS.side(0, 0, "Ana"), STATS.side(0, 1, "Bot"), STATS.side(1, 0, "Ana"));
        assertThat(sides).extracting(Replay::id).doesNotHaveDuplicates();
        assertThat(sides)
                .extracting(side ->
                        new Playback(ReplayFile.parse(ReplayFile.write(side).toString())).frames())
                .containsExactly(3176, 3176, 1406);
    }

    @Test
    void eitherSideCanBeTakenOverWhereItStood() {
        for (int seat = 0; seat < 2; seat++) {
            List<Seat> seats = Seating.takenOver(REPLAY.setup().seats(), seat, "Mio", BotLevel.REGULAR);
            Match match = REPLAY.cutAt(1, 900, seats).replay("taken", 0, true).verified();
            assertThat(Seating.people(match.setup())).containsExactly(seat);
            assertThat(List.of(match.wins(1), match.round().frames())).containsExactly(1, 900);
        }
    }
}
