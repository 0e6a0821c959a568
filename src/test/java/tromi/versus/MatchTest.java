package tromi.versus;

import static org.assertj.core.api.Assertions.assertThat;
import static tromi.Problems.assertProblem;

import com.eclipsesource.json.Json;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tromi.Fixtures;
import tromi.bot.ErrorModel;
import tromi.bot.Strength;
import tromi.bot.attack.AttackSearch;
import tromi.bot.attack.Feature;
import tromi.bot.moves.InputSpeed;
import tromi.engine.AttackCounts;
import tromi.engine.Buttons;
import tromi.engine.Field;
import tromi.engine.Game;
import tromi.engine.Lock;
import tromi.engine.LockAttack;
import tromi.engine.Spin;
import tromi.replay.Replay;
import tromi.replay.ReplayFile;
import tromi.rules.Count;
import tromi.rules.Mode;
import tromi.rules.Modes;
import tromi.rules.config.Options;
import tromi.rules.json.ReadableJson;
import tromi.rules.scenario.Simulation;

class MatchTest {
    private static final BotPace QUICK = new BotPace(8, 2);
    private static final String FILE = Fixtures.text("matches/version-1.tromi-match.json");

    @Property(tries = 12, seed = "24")
    void rowsAreConservedAndTheMatchReplaysToTheSameEnd(
            @ForAll @IntRange(max = 1_000_000) int seed, @ForAll @IntRange(min = 2, max = 4) int players) {
        Match match = matchOf(seed, 1, Collections.nCopies(players, Handicap.NONE));
        Round round = match.round();
        List<BotSeat> bots = botsOf(match);
        int[] sent = new int[players];
        while (!round.isOver()) {
            BotRounds.play(round, bots, round.frames() + 1);
            round.deliveries().forEach(delivery -> sent[delivery.from()] += delivery.rows());
            for (int seat = 0; seat < players; seat++) {
                Game game = round.game(seat);
                AttackCounts counts = game.attackCounts();
                assertThat(counts.received()).isEqualTo(counts.cancelled() + game.garbageRisen() + game.waitingRows());
                assertThat(round.isOver() || counts.earned() == counts.cancelled() + sent[seat])
                        .isTrue();
            }
        }
        assertThat(IntStream.of(sent).sum()).isPositive();
        Match again = MatchFile.parse(
                        MatchFile.write(match.replay("id", 0, false)).toString())
                .verified();
        for (int seat = 0; seat < players; seat++) {
            assertThat(Simulation.result(again.round().game(seat))).isEqualTo(Simulation.result(round.game(seat)));
            Replay own = ReplayFile.parse(
                    ReplayFile.write(round.side(seat).replay("Ana", 0)).toString());
            assertThat(Simulation.result(own.verified())).isEqualTo(Simulation.result(round.game(seat)));
        }
    }

    @Test
    void theFirstToWinEnoughRoundsWinsAndADrawCountsForNobody() {
        Match match = matchOf(1, 2, List.of(Handicap.NONE, Handicap.NONE));
        match.round().giveUp(1);
        Round drawn = match.nextRound();
        while (!drawn.isOver()) {
            drawn.step(drawn.frames() % 2 * Buttons.HARD_DROP, drawn.frames() % 2 * Buttons.HARD_DROP);
        }
        assertThat(drawn.winner()).isEqualTo(Round.NOBODY);
        match.nextRound().giveUp(0);
        assertThat(match.isOver()).isFalse();
        match.nextRound().giveUp(1);
        assertThat(List.of(match.winner(), match.wins(0), match.wins(1))).containsExactly(0, 2, 1);
        assertThat(match.replay("id", 0, false).verified().winner()).isZero();
        assertThat(IntStream.range(0, 4).map(match.setup()::seedOf)).doesNotHaveDuplicates();
    }

    @Test
    void whoeverReachesAModesGoalWins() {
        Mode race = Modes.custom(
                "Race",
                "",
                Modes.VERSUS.config().with(Options.GOAL, Count.PIECES).with(Options.TARGET, 1));
        Round round =
                new Round(new MatchSetup(race, 1, 1, List.of(Seat.of(BotLevel.EXPERT), Seat.of(BotLevel.EXPERT))), 0);
        round.step(Buttons.NONE, Buttons.NONE);
        round.step(Buttons.NONE, Buttons.HARD_DROP);
        assertThat(round.winner()).isOne();
    }

    @Test
    void attacksGoToEachOpponentWhoIsStillInByTurns() {
        AttackRouter router = new AttackRouter(
                matchOf(1, 1, Collections.nCopies(4, Handicap.NONE)).setup(), 0);
        assertThat(Stream.generate(() -> router.send(1, router.targetOf(1, seat -> seat != 3), lockOf(4, 4))
                                .to())
                        .limit(4))
                .containsExactly(2, 0, 2, 0);
    }

    @Test
    void aHandicapWeakensItsPlayersAttacksAndMakesTheOthersSinglesCount() {
        AttackRouter router = new AttackRouter(
                matchOf(1, 1, List.of(Handicap.HEAVY, Handicap.NONE)).setup(), 0);
        assertThat(router.send(0, 1, lockOf(4, 4)).rows()).isOne();
        assertThat(router.send(0, 1, lockOf(2, 1))).isNull();
        assertThat(Stream.generate(() -> router.send(1, 0, lockOf(1, 0)).rows()).limit(5))
                .containsExactly(1, 1, 1, 1, 2);
    }

    @Test
    void versionOneIsReadPlayedAndWrittenAsItWas() {
        MatchReplay replay = MatchFile.parse(FILE);
        Match match = replay.verified();
        assertThat(List.of(match.winner(), match.rounds().size())).containsExactly(1, 2);
        assertThat(ReadableJson.of(MatchFile.write(match.replay(replay.id(), replay.time(), false))))
                .isEqualTo(FILE);
    }

    @Test
    void aMatchGoesOnFromAnyFrameOfItsReplay() {
        MatchReplay replay = MatchFile.parse(FILE);
        Match cut = replay.cutAt(1, 600, replay.setup().seats());
        assertThat(List.of(cut.wins(1), cut.round().frames())).containsExactly(1, 600);
        cut.round().giveUp(1);
        assertThat(cut.replay("mine", 0, true).verified().wins(0)).isOne();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "winner":1         | "winner":0           | Round 1: The winner is not
            "seed":24          | "seed":25            | Round 1:
            "handicap":"light" | "handicap":"none"    | Round 1:
            "firstTo":2        | "firstTo":1          | Round 2 follows
            "version":1        | "version":2          | newer Tromi
            """)
    void anAlteredFileIsRefused(String sound, String altered, String reason) {
        assertProblem(() -> MatchFile.parse(Json.parse(FILE).toString().replace(sound, altered))
                        .verified())
                .contains(reason);
    }

    private static Match matchOf(int seed, int firstTo, List<Handicap> handicaps) {
        return new Match(new MatchSetup(
                Modes.VERSUS,
                seed,
                firstTo,
                handicaps.stream()
                        .map(handicap -> new Seat("Ana", Strength.FAST_HANDLING, handicap, null))
                        .toList()));
    }

    private static List<BotSeat> botsOf(Match match) {
        BotStyle careless = new BotStyle(
                mode -> new AttackSearch(mode, Feature.tunedWeights(), 1, 1),
                true,
                new ErrorModel(200, 20),
                InputSpeed.PERFECT,
                Strength.FAST_HANDLING);
        return IntStream.range(0, match.round().seats())
                .mapToObj(seat -> BotSeat.of(match, seat, QUICK, careless))
                .toList();
    }

    private static Lock lockOf(int lines, int sent) {
        Field field = new Field(1, 4);
        IntStream.range(0, lines).forEach(y -> field.fill(0, y, Field.GREY));
        return new Lock(null, field, null, null, new LockAttack(sent, 0, Spin.NONE, 1, false, false));
    }
}
