package tromi.play.online;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tromi.engine.Handling;
import tromi.play.versus.MatchText;
import tromi.replay.Recording;
import tromi.replay.SeedSource;
import tromi.replay.Setup;
import tromi.rules.Mode;
import tromi.rules.Modes;
import tromi.versus.BotLevel;
import tromi.versus.Handicap;
import tromi.versus.room.MatchOutcome;
import tromi.versus.room.RoomError;
import tromi.versus.room.RoomMember;
import tromi.versus.room.RoomOptions;
import tromi.versus.room.RoomState;
import tromi.versus.room.ServerMessage;

class RoomTextTest {
    private static final RoomMember ANA = new RoomMember(1, "Ana", null, true, Handicap.NONE, 0);
    private static final RoomMember BOT = new RoomMember(2, "stored name", BotLevel.EXPERT, true, Handicap.NONE, 0);
    private static final String ROOM = "7k2mq9";
    private static final String QUICK_MATCH = "7k2mq97k2mq9";

    @Test
    void aRoomSaysWhatItWaitsFor() {
        assertThat(RoomText.awaited(room(1, ANA), 1)).contains("Send the link");
        assertThat(RoomText.awaited(room(1, ANA, BOT), 1)).isEmpty();
        assertThat(RoomText.awaited(room(1, ANA, BOT), 3)).contains("Ana", "to start");
        assertThat(RoomText.awaited(room(RoomState.NO_HOST, ANA), 1)).contains("An opponent is found");
    }

    @Test
    void theRuleSaysWhoGetsAnAttackOrWhatWinsARace() {
        assertThat(RoomText.rule(Modes.VERSUS, 2)).doesNotContain("in turn");
        assertThat(RoomText.rule(Modes.VERSUS, 3)).contains("in turn");
        assertThat(RoomText.rule(Modes.TROMI, 3)).contains("highest score");
        assertThat(RoomText.rule(Modes.FORTY_LINES, 2)).contains("first to finish");
    }

    @Test
    void anOutcomeNamesItsWinnerAndHasRatingsOnceItIsStored() {
        MatchOutcome outcome = new MatchOutcome(List.of(ANA, BOT), List.of(0, 2), 1, "", List.of(), List.of());
        assertThat(RoomText.headline(outcome)).contains("Expert bot");
        assertThat(RoomText.rating(outcome, 0)).isEmpty();
        assertThat(RoomText.rating(outcome.stored("id", List.of(1338, 1662), List.of(-162, 162)), 1))
                .isEqualTo("Rating 1662 (+162)");
    }

    @Test
    void aStreamDoesNotShowTheCode() {
        assertThat(RoomText.heading(ROOM, false)).isEqualTo("Room 7K2-MQ9");
        assertThat(RoomText.heading(ROOM, true)).isEqualTo("Online room");
    }

    @Test
    void onlyABanLeavesNothingToTry() {
        assertThat(RoomError.values())
                .filteredOn(error -> Remedy.of(error, ROOM) == Remedy.NONE)
                .containsExactly(RoomError.BANNED);
        assertThat(List.of(RoomError.NO_OPPONENT, RoomError.NO_ROOM, RoomError.STOPPING))
                .allMatch(error -> Remedy.of(error, QUICK_MATCH) == Remedy.QUICK_MATCH);
    }

    @Test
    void aConnectionIsJudgedByItsRoundTrip() {
        assertThat(Stream.of(ServerMessage.Clock.AWAY, 0, 149, 150, 400).map(Signal::of))
                .containsExactly(Signal.AWAY, Signal.UNKNOWN, Signal.GOOD, Signal.FAIR, Signal.POOR);
    }

    @Test
    void aRaceShowsWhatItsModeRanks() {
        assertThat(Stream.of(Modes.TROMI, Modes.FORTY_LINES).map(RoomTextTest::standingAtStart))
                .containsExactly("0", "40 to go");
    }

    private static String standingAtStart(Mode mode) {
        return MatchText.standing(
                mode.config(), new Recording("a", Setup.fresh(mode, 7, SeedSource.CHOSEN, Handling.USUAL)).game());
    }

    private static RoomState room(int host, RoomMember... members) {
        return new RoomState(RoomOptions.USUAL, host, List.of(members), false, null);
    }
}
