package tromi.server.rooms;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import java.util.List;
import java.util.stream.IntStream;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tromi.rules.Mode;
import tromi.rules.Modes;
import tromi.rules.json.FormatException;
import tromi.server.service.PlayedMatch;
import tromi.text.Text;
import tromi.versus.BotLevel;
import tromi.versus.Handicap;
import tromi.versus.MatchFile;
import tromi.versus.MatchReplay;
import tromi.versus.Round;
import tromi.versus.room.ForfeitReason;
import tromi.versus.room.HostOrder;
import tromi.versus.room.RoomOptions;
import tromi.versus.room.ServerMessage;

/** Rounds over a network that is bad, and with pages that lie. */
class NetworkTest {
    private final SimulatedServer server = new SimulatedServer(1);
    private final SimulatedPage ana =
            new SimulatedPage(server, SimulatedPage.hello("Ana", true, true), SimulatedPage.ROOM).enter();
    private final SimulatedPage bo =
            new SimulatedPage(server, SimulatedPage.hello("Bo", true, false), SimulatedPage.ROOM).enter();

    static TroubledMatch play(int seed) {
        try {
            return new TroubledMatch(seed).playAndCheck();
        } catch (AssertionError | RuntimeException e) {
            throw new AssertionError("With seed " + seed, e);
        }
    }

    @Test
    void honestPlayersOnBadConnectionsAgreeAndNeverForfeit() {
        List<TroubledMatch> matches =
                IntStream.range(0, 3).mapToObj(NetworkTest::play).toList();
        assertThat(matches).anyMatch(match -> match.attacks > 10 && match.stalls > 0 && match.returns > 0);
    }

    @Test
    void aPageThatInventsAnAttackLosesTheRound() {
        bo.network.saying = text -> {
            JsonObject json = Json.parse(text).asObject();
            return json.getInt("at", 0) > 300
                    ? json.set("sent", json.getInt("sent", 0) + 4).toString()
                    : text;
        };
        assertBoForfeits(ForfeitReason.OUT_OF_STEP);
        assertThat(server.verified().round().game(0).attackCounts().received())
                .isEqualTo(server.verified().round().game(1).attackCounts().sent());
    }

    @Test
    void aPageThatTakesInAnAttackThatNobodySentLosesTheRound() {
        ana.skill = null;
        bo.network.saying = text -> text.replace("\"at\":60,", "\"at\":60,\"attack\":true,");
        assertBoForfeits(ForfeitReason.OUT_OF_STEP);
    }

    @Test
    void aPageThatIgnoresGarbageLosesTheRound() {
        ana.skill = BotLevel.REGULAR;
        ana.client.send(new HostOrder.SetHandicap(bo.client.member(), Handicap.HUGE));
        bo.skill = BotLevel.REGULAR;
        bo.network.hearing = text -> text.contains("\"type\":\"attack\",\"from\":0") ? null : text;
        assertBoForfeits(ForfeitReason.OUT_OF_STEP);
    }

    @ParameterizedTest
    @CsvSource({"0.8, LATE", "1.2, OUT_OF_STEP"})
    void aPageThatChangesItsClockLosesTheRound(double rate, ForfeitReason reason) {
        ana.skill = null;
        bo.skill = null;
        bo.clockRate = rate;
        bo.network.hearing = text -> {
            JsonObject json = Json.parse(text).asObject();
            return json.getInt("elapsed", 0) > 0
                    ? json.set("elapsed", (int) (json.getInt("elapsed", 0) * rate))
                            .toString()
                    : text;
        };
        assertBoForfeits(reason);
    }

    @Test
    void aPlayerWhoIsGoneForLongerThanTheLimitForfeits() {
        ana.skill = null;
        server.at(server.time() + 5000, () -> bo.network.cut(28_000, false));
        assertBoForfeits(ForfeitReason.LATE);
    }

    @Test
    void aGameGoesOnWhileItsConnectionIsDownAndNobodyWaitsForIt() {
        start(Modes.VERSUS);
        server.pass(5000);
        int before = framesOf(bo, 1);
        bo.network.cut(10_000, false);
        server.pass(10_000);
        assertThat(bo.client.isConnected()).isFalse();
        assertThat(ana.client.pingOf(bo.client.member())).isEqualTo(ServerMessage.Clock.AWAY);
        assertThat(List.of(framesOf(bo, 1), framesOf(ana, 0))).allMatch(frames -> Math.abs(frames - before - 600) <= 3);
        assertThat(framesOf(ana, 1)).isLessThanOrEqualTo(before);
        server.pass(5000);
        assertThat(framesOf(ana, 1)).isCloseTo(framesOf(bo, 1), Offset.offset(30));
        assertThat(ana.client.pingOf(bo.client.member())).isBetween(39, 41);
    }

    @Test
    void aHiddenTabKeepsUpWithoutTimersOrAnimationFrames() {
        ana.skill = null;
        bo.hidden = true;
        start(Modes.VERSUS);
        server.pass(HostedMatch.COUNT_IN_MILLIS + 40_000);
        assertThat(framesOf(ana, 1)).isGreaterThan(39 * 60);
        assertThat(ana.heard).isEmpty();
    }

    @Test
    void anOpponentMovesOneFrameAtATimeDespiteJitter() {
        bo.network.jitter = 100;
        start(Modes.VERSUS);
        server.pass(HostedMatch.COUNT_IN_MILLIS + 5000);
        int uneven = 0;
        for (int tick = 0; tick < 600; tick++) {
            int before = framesOf(ana, 1);
            server.pass(1000.0 / 60);
            uneven += framesOf(ana, 1) - before == 1 ? 0 : 1;
        }
        assertThat(uneven).isLessThan(6);
    }

    @Test
    void aRaceOfTromiGoesToTheHigherScoreButNotToOneWhoGivesUp() {
        ana.skill = BotLevel.REGULAR;
        bo.skill = null;
        ana.client.send(new HostOrder.SetOptions(new RoomOptions(Modes.TROMI, 2, true)));
        ana.client.send(new HostOrder.Start());
        server.runUntil(() -> ana.winners.size() == 1);
        assertThat(ana.winners).containsEntry(0, 0);
        server.runUntil(() ->
                ana.rounds.size() == 2 && ana.client.round().games().get(0).score() > 0);
        ana.client.round().giveUp();
        server.runUntil(() -> !server.stored.isEmpty());
        Round second = server.verified().rounds().get(1);
        assertThat(second.game(0).score()).isGreaterThan(second.game(1).score());
        assertThat(second.winner()).isEqualTo(1);
    }

    @Test
    void aReplayWhoseAttacksWereAlteredIsRefused() {
        ana.client.send(new HostOrder.SetHandicap(bo.client.member(), Handicap.HUGE));
        start(Modes.VERSUS);
        server.runUntil(() -> !server.stored.isEmpty());
        PlayedMatch match = server.stored.get(0);
        String file = MatchFile.write(new MatchReplay("id", 0, match.setup(), match.rounds(), false))
                .toString();
        for (String altered : List.of(
                file.replaceFirst("\"frame\":\\d+", "\"frame\":1"),
                file.replaceFirst("\"to\":1", "\"to\":0"),
                file.replaceFirst("\"frame\":(\\d+)}]", "\"frame\":$1},{\"to\":1,\"frame\":0}]"))) {
            assertThatThrownBy(() -> MatchFile.parse(altered).verified())
                    .isInstanceOfSatisfying(
                            FormatException.class,
                            e -> assertThat(Text.of(e.problem())).contains("attacks that it lists"));
        }
    }

    private void start(Mode mode) {
        ana.client.send(new HostOrder.SetOptions(new RoomOptions(mode, 1, true)));
        ana.client.send(new HostOrder.Start());
    }

    private void assertBoForfeits(ForfeitReason reason) {
        start(Modes.VERSUS);
        server.runUntil(() -> !server.stored.isEmpty());
        assertThat(ana.heard).containsExactly("1 " + reason);
        assertThat(server.verified().winner()).isZero();
    }

    private static int framesOf(SimulatedPage page, int seat) {
        return page.client.round().games().get(seat).frames();
    }
}
