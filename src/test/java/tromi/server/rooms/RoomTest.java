package tromi.server.rooms;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tromi.engine.Handling;
import tromi.rules.Modes;
import tromi.versus.BotLevel;
import tromi.versus.Round;
import tromi.versus.room.Hello;
import tromi.versus.room.HostOrder;
import tromi.versus.room.PageMessage;
import tromi.versus.room.Phrase;
import tromi.versus.room.RoomCode;
import tromi.versus.room.RoomError;
import tromi.versus.room.RoomOptions;
import tromi.versus.room.RoomState;

/** Coming, going and hosting. */
class RoomTest {
    private static final String QUICK = "abc234abc234";

    private final SimulatedServer server = new SimulatedServer(2);
    private final SimulatedPage ana = enter(SimulatedPage.hello("Ana", true, true));
    private final SimulatedPage bo = player("Bo");

    @Test
    void eightPlayAndTheRestWatchUntilASeatIsFree() {
        IntStream.range(0, 6).forEach(number -> player("P" + number));
        SimulatedPage ninth = player("Cy");
        order(new HostOrder.AddBot(BotLevel.BEGINNER));
        assertThat(ninth.client.room().players())
                .hasSize(8)
                .noneMatch(member -> member.name().equals("Cy") || member.bot() != null);
        bo.client.send(new PageMessage.Sit(false));
        ninth.client.send(new PageMessage.Sit(true));
        server.pass(100);
        assertThat(ana.client.room().players())
                .hasSize(8)
                .anyMatch(member -> member.name().equals("Cy"));
        IntStream.range(9, Occupants.MOST)
                .forEach(number ->
                        assertThat(player("P" + number).client.error()).isNull());
        assertThat(player("Late").client.error()).isEqualTo(RoomError.FULL);
    }

    @Test
    void onlyTheHostGivesOrdersAndTheLongestPresentTakesOver() {
        enter(SimulatedPage.hello("", false, false));
        SimulatedPage cy = player("Cy");
        bo.client.send(new HostOrder.Remove(ana.client.member()));
        bo.client.send(new HostOrder.Start());
        server.pass(100);
        assertThat(cy.client.room().playing()).isFalse();
        ana.client.leave();
        server.pass(100);
        assertThat(bo.client.isHost()).isTrue();
        bo.client.disconnect();
        server.pass(Room.AWAY_MILLIS + 2000);
        assertThat(cy.client.isHost()).isTrue();
        assertThat(cy.names()).containsExactly("", "Cy");
    }

    @Test
    void oneWhoWasRemovedStaysOutAndAClosedRoomLetsOnlyItsOwnBack() {
        SimulatedPage cy = player("Cy");
        order(new HostOrder.Remove(bo.client.member()));
        assertThat(bo.client.error()).isEqualTo(RoomError.REMOVED);
        assertThat(player("Bo").client.error()).isEqualTo(RoomError.REMOVED);
        order(new HostOrder.SetOptions(new RoomOptions(Modes.VERSUS, 1, false)));
        assertThat(player("Di").client.error()).isEqualTo(RoomError.CLOSED);
        cy.reloadAfter(1000);
        server.pass(2000);
        assertThat(cy.names()).containsExactly("Ana", "Cy");
    }

    @Test
    void aGuestWhoIsAwayIsKnownByNameAndInAMatchByAddressToo() {
        Hello namesake = new Hello("", "another key", "BO", "", Handling.USUAL, true, false);
        assertThat(enter(namesake).client.error()).isEqualTo(RoomError.NAME_TAKEN);
        bo.client.disconnect();
        SimulatedPage again = enter(namesake);
        assertThat(again.client.member()).isEqualTo(bo.client.member());
        order(new HostOrder.Start());
        again.client.disconnect();
        SimulatedPage stranger = new SimulatedPage(server, SimulatedPage.hello("Bo", true, false), SimulatedPage.ROOM);
        stranger.network.address = "elsewhere";
        assertThat(stranger.enter().client.error()).isEqualTo(RoomError.NAME_TAKEN);
        assertThat(player("Bo").client.member()).isEqualTo(bo.client.member());
    }

    @Test
    void aSecondPageWithTheSameKeyTakesTheFirstsPlace() {
        assertThat(player("Bo").client.member()).isEqualTo(bo.client.member());
        assertThat(bo.client.error()).isEqualTo(RoomError.REPLACED);
    }

    @Test
    void aCodeLeadsOnlyToARoomThatExistsAndIsNeverUsedTwice() {
        assertThat(new SimulatedPage(server, SimulatedPage.hello("Cy", true, false), "zzz999")
                        .enter()
                        .client
                        .error())
                .isEqualTo(RoomError.NO_ROOM);
        assertThat(enter(SimulatedPage.hello("Cy", true, true)).client.error()).isEqualTo(RoomError.CODE_TAKEN);
    }

    @Test
    void anEmptyRoomWaitsForItsHostsPhoneAndThenExpires() {
        bo.client.leave();
        ana.reloadAfter(Room.EMPTY_MILLIS - 1000);
        server.pass(Room.EMPTY_MILLIS);
        assertThat(ana.client.isHost()).isTrue();
        ana.client.leave();
        server.pass(Room.EMPTY_MILLIS + 2000);
        assertThat(server.rooms.count()).isZero();
    }

    @Test
    void leavingLosesAllTheRoundsThatRemain() {
        order(new HostOrder.Start());
        server.pass(5000);
        ana.client.leave();
        server.pass(4000);
        assertThat(bo.client.room().last().wins()).containsExactly(0, 2);
        assertThat(bo.heard).containsExactly("0 LEFT");
        assertThat(server.verified().winner()).isOne();
    }

    @Test
    void oneWhoVanishedFirstLosesToOneWhoThenLeftTheFrozenMatch() {
        order(new HostOrder.Start());
        server.pass(7000);
        bo.network.cut(100_000, false);
        server.pass(8000);
        ana.client.leave();
        server.runUntil(() -> !server.stored.isEmpty());
        assertThat(server.verified().winner()).isZero();
    }

    @Test
    void aHostWhoWasAwayGetsTheirClosedRoomBack() {
        order(new HostOrder.SetOptions(new RoomOptions(Modes.VERSUS, 1, false)));
        ana.reloadAfter(2 * Room.AWAY_MILLIS);
        server.pass(1.5 * Room.AWAY_MILLIS);
        assertThat(bo.client.isHost()).isTrue();
        server.pass(Room.AWAY_MILLIS);
        assertThat(ana.client.isHost()).isTrue();
    }

    @Test
    void botsAloneDoNotKeepPeopleWaitingAndTheHostCanEndAMatch() {
        order(new HostOrder.AddBot(BotLevel.BEGINNER));
        order(new HostOrder.AddBot(BotLevel.BEGINNER));
        order(new HostOrder.Start());
        server.pass(5000);
        List.of(ana, bo).forEach(page -> page.client.round().giveUp());
        server.pass(9000);
        assertThat(ana.winners.get(0)).isIn(2, 3);
        server.pass(6000);
        order(new HostOrder.Stop());
        assertThat(bo.client.round()).isNull();
        assertThat(bo.client.room().last().winner()).isEqualTo(Round.NOBODY);
        assertThat(server.verified().rounds()).hasSize(1);
    }

    @Test
    void aMatchOfThreeGoesOnWithoutOneWhoLeft() {
        SimulatedPage cy = player("Cy");
        order(new HostOrder.Start());
        ana.client.leave();
        for (int round = 0; round < 2; round++) {
            int number = round;
            server.runUntil(
                    () -> bo.rounds.containsKey(number) && bo.client.round().frames() > 60);
            bo.client.round().giveUp();
        }
        server.runUntil(() -> cy.client.room().last() != null);
        assertThat(cy.client.room().last().wins()).containsExactly(0, 0, 2);
        assertThat(server.verified().winner()).isEqualTo(2);
    }

    @Test
    void botsAreCountedAndStopWhenNobodyIsLeft() {
        order(new HostOrder.AddBot(BotLevel.BEGINNER));
        order(new HostOrder.AddBot(BotLevel.LEARNER));
        server.freeBots = 1;
        order(new HostOrder.Start());
        assertThat(ana.heard).containsExactly("NO_BOTS");
        server.freeBots = 2;
        order(new HostOrder.Start());
        server.pass(10_000);
        assertThat(ana.client.round().games().get(3).placed()).isGreaterThan(2);
        ana.client.leave();
        bo.client.leave();
        server.pass(5000);
        assertThat(server.freeBots).isEqualTo(2);
        assertThat(server.verified().isOver()).isTrue();
    }

    @Test
    void aStoppingServerLetsTheRoundFinishAndKeepsIt() {
        order(new HostOrder.Start());
        server.rooms.stop();
        bo.reloadAfter(4000);
        server.pass(10_000);
        assertThat(new SimulatedPage(server, SimulatedPage.hello("Cy", true, true), "zzz999")
                        .enter()
                        .client
                        .error())
                .isEqualTo(RoomError.STOPPING);
        bo.client.round().giveUp();
        server.pass(4000);
        assertThat(ana.client.error()).isEqualTo(RoomError.STOPPING);
        assertThat(ana.client.room().last().winner()).isEqualTo(Round.NOBODY);
        assertThat(server.verified().wins(0)).isOne();
        assertThat(server.rooms.count()).isZero();
    }

    @Test
    void aQuickMatchStartsByItselfForItsTwoAndIsRated() {
        server.paired = List.of("Cy", "Di");
        assertThat(paired("Ed").client.error()).isEqualTo(RoomError.NO_ROOM);
        SimulatedPage cy = paired("Cy");
        assertThat(paired("Ed").client.room().players()).hasSize(1);
        paired("Di").client.leave();
        server.runUntil(() -> cy.client.room().last() != null);
        assertThat(cy.client.room().host()).isEqualTo(RoomState.NO_HOST);
        assertThat(server.stored.get(0).rated()).isTrue();
        assertThat(server.stored.get(0).playerIds()).containsExactly("Cy", "Di");
        assertThat(server.verified().winner()).isZero();
    }

    @Test
    void aQuickMatchIsOffIfOneDoesNotCome() {
        server.paired = List.of("Cy", "Di");
        SimulatedPage cy = paired("Cy");
        server.pass(Room.QUICK_MATCH_WAIT_MILLIS + 1000);
        assertThat(cy.client.error()).isEqualTo(RoomError.NO_OPPONENT);
        assertThat(server.stored).isEmpty();
    }

    @Test
    void thoseWithANameCanSayAPhrase() {
        enter(SimulatedPage.hello("", false, false)).client.send(new PageMessage.Say(Phrase.HELLO));
        bo.client.send(new PageMessage.Say(Phrase.GOOD_LUCK));
        server.pass(100);
        assertThat(ana.heard).containsExactly(bo.client.member() + " GOOD_LUCK");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1k0mq9",
                " 1K0-MQ9\r\n",
                "lko mq9",
                "https://a.example/room/1k0mq9",
                "<https://a.example/#/room/1k0\r\n mq9>.",
                "https://a.example/room/1k0mq9?utm=x"
            })
    void aCodeIsFoundHoweverItWasTypedOrPasted(String typed) {
        assertThat(RoomCode.in(typed)).isEqualTo("1k0mq9");
        assertThat(RoomCode.in(typed.replace("9", ""))).isNull();
    }

    private SimulatedPage paired(String name) {
        return new SimulatedPage(
                        server, new Hello("", "key of " + name, name, name, Handling.USUAL, true, false), QUICK)
                .enter();
    }

    private SimulatedPage player(String name) {
        return enter(SimulatedPage.hello(name, true, false));
    }

    private SimulatedPage enter(Hello hello) {
        return new SimulatedPage(server, hello, SimulatedPage.ROOM).enter();
    }

    private void order(HostOrder order) {
        ana.client.send(order);
        server.pass(100);
    }
}
