package tromi.player;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tromi.engine.Buttons;
import tromi.engine.Handling;
import tromi.leaderboard.api.ApiError;
import tromi.leaderboard.api.BoardId;
import tromi.leaderboard.api.GameCategory;
import tromi.leaderboard.api.ModerationEntry;
import tromi.leaderboard.api.Ticket;
import tromi.play.GameSession;
import tromi.play.community.OutboxEntry;
import tromi.play.community.TicketOrder;
import tromi.play.community.Transport;
import tromi.player.store.DocumentStore;
import tromi.replay.Assist;
import tromi.replay.InputLog;
import tromi.replay.Recording;
import tromi.replay.SeedSource;
import tromi.replay.Setup;
import tromi.rules.Mode;
import tromi.rules.ModeFile;
import tromi.rules.Modes;

class OutboxTest extends MemberTest {
    private static final String SEND = "POST games";

    @Test
    void nothingIsAskedOrQueuedBeforeJoining() {
        MemberTab tab = new MemberTab(server, new Browser());
        tab.players.signIn("Shy");
        tab.client.resume();
        tab.fetchTickets(TicketOrder.DAILY);
        String game = tab.play();
        tab.catchUp();
        tab.pass(Duration.ofHours(1));
        assertThat(tab.requests).isEmpty();
        assertThat(tab.entry(game)).isNull();
    }

    @Test
    void practiceAndChosenSeedsAreNotSentUnasked() {
        MemberTab tab = joined("Pract");
        Setup ranked = Setup.fresh(Modes.TROMI, 7, SeedSource.RANDOM, Handling.USUAL);
        tab.finish(tab.start(new Recording("practice", ranked.with(Assist.PRACTICE)), null), 2);
        tab.finish(
                tab.start(
                        new Recording("chosen", Setup.fresh(Modes.TROMI, 7, SeedSource.CHOSEN, Handling.USUAL)), null),
                2);
        tab.finish(tab.start(new Recording("unplayed", ranked), null), 0);
        tab.settle();
        assertThat(tab.count(SEND)).isZero();
    }

    @Test
    void aGameThatEndsOfflineOutlivesAReloadAndIsStillRanked() {
        MemberTab tab = withTickets("Reload");
        tab.goOffline();
        String game = tab.play();
        tab.settle();
        assertThat(tab.client.outbox.isHeldUp()).isTrue();
        MemberTab reloaded = tab.opened();
        reloaded.settle();
        assertThat(reloaded.entry(game).receipt().category()).isEqualTo(GameCategory.RANKED);
        assertThat(server.pageOf("Reload").games()).isEqualTo(1);
    }

    @Test
    void theWaitsGrowToFiveMinutesAndEndWhenTheBrowserIsOnline() {
        MemberTab tab = joined("Waits");
        tab.goOffline();
        String game = tab.play();
        tab.settle();
        for (int seconds : List.of(2, 4, 8, 16, 32, 64, 128, 256, 300, 300)) {
            long sent = tab.count(SEND);
            tab.pass(Duration.ofSeconds(seconds - 1));
            assertThat(tab.count(SEND)).isEqualTo(sent);
            tab.pass(Duration.ofSeconds(1));
            assertThat(tab.count(SEND)).isEqualTo(sent + 1);
        }
        tab.goOnline();
        tab.client.resume();
        tab.settle();
        assertThat(tab.entry(game).receipt().category()).isEqualTo(GameCategory.OFFLINE);
    }

    @Test
    void aWaitThatTheServerAsksForHoldsThroughAReload() {
        MemberTab tab = joined("Asked");
        tab.intercept = (request, body) -> new Transport.Reply(429, "{\"error\":\"rate-limited\"}", 90);
        String game = tab.play();
        tab.settle();
        MemberTab reloaded = tab.opened();
        reloaded.pass(Duration.ofSeconds(89));
        assertThat(reloaded.requests).isEmpty();
        reloaded.pass(Duration.ofSeconds(1));
        assertThat(reloaded.entry(game).receipt()).isNotNull();
    }

    @Test
    void lostAnswersAndTwoTabsStoreAGameOnce() {
        MemberTab tab = withTickets("Twice");
        tab.losesAnswers = true;
        String game = tab.play();
        tab.settle();
        tab.client.outbox.resume();
        tab.ringAlarm();
        MemberTab other = tab.opened();
        other.settle();
        // Its own request fails after the other tab has had the answer.
        tab.pass(Duration.ofHours(1));
        assertThat(tab.count(SEND)).isEqualTo(2);
        assertThat(tab.entry(game).receipt().category()).isEqualTo(GameCategory.RANKED);
        assertThat(server.pageOf("Twice").games()).isEqualTo(1);
    }

    @Test
    void aTabSendsWhatAnotherLeftBehind() {
        MemberTab closing = joined("Left");
        MemberTab staying = closing.opened();
        staying.settle();
        String game = closing.play();
        staying.client.outbox.onSavedElsewhere();
        staying.pass(Duration.ofSeconds(30));
        assertThat(staying.entry(game).receipt()).isNotNull();
    }

    @Test
    void aGameThatAProxyNeverLetsThroughHoldsUpNoOther() {
        MemberTab tab = joined("Proxy");
        String stuck = tab.play();
        tab.intercept = (request, body) -> body.contains(stuck) ? new Transport.Reply(413, "<html>", 0) : null;
        tab.settle();
        String next = tab.play();
        tab.settle();
        assertThat(tab.entry(stuck).isWaiting()).isTrue();
        assertThat(tab.entry(next).receipt()).isNotNull();
    }

    @Test
    void aGameWhoseTicketIsUnknownStandsAsAnOfflineOne() {
        MemberTab tab = joined("Ticketless");
        Recording like = new Recording("old", Setup.fresh(Modes.TROMI, 0, SeedSource.RANDOM, Handling.USUAL));
        tab.finish(tab.start(like, new Ticket("gone", 41, BoardId.of(GameCategory.RANKED, "tromi"))), 3);
        tab.settle();
        assertThat(tab.entry("old").receipt().category()).isEqualTo(GameCategory.OFFLINE);
    }

    @Test
    void aFinalRefusalIsToldOnceAndKept() {
        List<MemberTab> tabs = List.of(joined("First"), joined("Second"));
        for (MemberTab tab : tabs) {
            tab.finish(
                    tab.start(
                            new Recording("same", Setup.fresh(Modes.TROMI, 99, SeedSource.RANDOM, Handling.USUAL)),
                            null),
                    3);
            tab.pass(Duration.ofHours(1));
        }
        MemberTab second = tabs.get(1);
        second.pass(Duration.ofHours(1));
        assertThat(second.count(SEND)).isEqualTo(1);
        assertThat(second.news)
                .containsExactly("The server did not take one of your games. Another player sent this game first.");
        assertThat(second.opened().entry("same").refusal().error()).isEqualTo(ApiError.COPY);
    }

    @Test
    void gamesWaitThroughABan() {
        MemberTab tab = joined("Rude");
        ModerationEntry ban = moderate("ban", "Rude", "");
        String game = tab.play();
        tab.settle();
        tab.pass(Duration.ofMinutes(5));
        assertThat(tab.entry(game).isWaiting()).isTrue();
        server.admin().delete("actions/" + ban.id()).ok();
        tab.pass(Duration.ofMinutes(5));
        assertThat(tab.entry(game).receipt()).isNotNull();
        assertThat(tab.news).hasSize(2).last().isEqualTo("The ban on Rude has been lifted.");
    }

    @Test
    void aGameOfThreeHoursGoesThroughRanked() {
        Mode patient = ModeFile.parse("""
                {"version": 1, "speed": {"table": [{"from": 0, "gravity": 20, "entry": 0, "clear": 0, "lock": "never", "das": 10}]}}""");
        MemberTab tab = joined("Long");
        tab.fetchTickets(TicketOrder.of(patient));
        GameSession session = tab.start(patient);
        for (int frame = 0; frame < InputLog.MOST_FRAMES / 2; frame++) {
            session.recording().step(frame / 5 % 2 == 0 ? Buttons.LEFT : Buttons.RIGHT);
        }
        String game = tab.finish(session, 1);
        tab.settle();
        assertThat(tab.entry(game).receipt().category()).isEqualTo(GameCategory.RANKED);
        assertThat(server.pageOf("Long").recent().get(0).result().frames()).isGreaterThan(InputLog.MOST_FRAMES / 2);
    }

    @Test
    void onlyTheLatestAnswersAreKeptAndADeletedGameIsNotSent() {
        MemberTab tab = joined("Many");
        List<String> games = Stream.generate(() -> tab.finish(tab.start(Modes.TROMI), 4))
                .limit(23)
                .toList();
        new AccountEditor(new DocumentStore(tab.browser), server.clock, tab.players)
                .delete(tab.players.gameWithId(games.get(22)), () -> {});
        tab.settle();
        assertThat(server.pageOf("Many").games()).isEqualTo(22);
        assertThat(tab.client.entries.of(tab.player()))
                .extracting(OutboxEntry::gameId)
                .isEqualTo(games.subList(2, 22));
    }
}
