package tromi.player;

import static org.assertj.core.api.Assertions.assertThat;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tromi.leaderboard.Daily;
import tromi.leaderboard.api.ApiError;
import tromi.leaderboard.api.Contest;
import tromi.leaderboard.api.GameCategory;
import tromi.leaderboard.api.Ticket;
import tromi.play.GameSession;
import tromi.play.community.TicketOrder;
import tromi.play.community.Transport;
import tromi.play.community.TriesText;
import tromi.replay.Recording;
import tromi.rules.Modes;
import tromi.server.rig.ApiClient;

class TicketStockTest extends MemberTest {
    private static final String ASK = "POST tickets";
    private static final TicketOrder TROMI = TicketOrder.of(Modes.TROMI);

    @Test
    void threeQuickStartsEachHaveATicketOfTheirOwnAndCountForTheGrade() {
        MemberTab tab = withTickets("Quick");
        List<GameSession> games =
                Stream.generate(() -> tab.start(Modes.TROMI)).limit(4).toList();
        assertThat(games.subList(0, 3))
                .allMatch(GameSession::isGraded)
                .extracting(GameSession::ticket)
                .doesNotContainNull()
                .doesNotHaveDuplicates();
        assertThat(games.get(3).ticket()).isNull();
        List<Ticket> late = new ArrayList<>();
        tab.client.tickets.whenInHand(TROMI, () -> late.add(tab.client.tickets.take(tab.player(), TROMI)));
        tab.settle();
        assertThat(late).hasSize(1).doesNotContainNull();
    }

    @Test
    void afterHoursInAMenuAGameCanStillBePausedForFortyMinutes() {
        MemberTab tab = withTickets("Idle");
        for (int minutes = 0; minutes < 134; minutes++) {
            tab.pass(Duration.ofMinutes(1));
        }
        assertThat(tab.count(ASK)).isEqualTo(3 * 9);
        GameSession session = tab.start(Modes.TROMI);
        server.clock.pass(Duration.ofMinutes(40));
        String game = tab.finish(session, 3);
        tab.settle();
        assertThat(tab.entry(game).receipt().category()).isEqualTo(GameCategory.RANKED);
    }

    @Test
    void aPageOutOfSightAsksForNoneAndDropsThoseThatGrowOld() {
        MemberTab tab = withTickets("Hidden");
        tab.inSight = false;
        tab.pass(Duration.ofMinutes(20));
        assertThat(tab.start(Modes.TROMI).ticket()).isNull();
        assertThat(tab.count(ASK)).isEqualTo(3);
    }

    @Test
    void noneIsAskedForDuringAWaitThatTheServerSet() {
        MemberTab tab = joined("Limited");
        tab.intercept = (request, body) -> new Transport.Reply(429, "{\"error\":\"rate-limited\"}", 100);
        tab.fetchTickets(TROMI);
        tab.goOnline();
        tab.pass(Duration.ofSeconds(90));
        assertThat(tab.client.tickets.cannotGet(TROMI)).isTrue();
        tab.pass(Duration.ofSeconds(30));
        assertThat(tab.start(Modes.TROMI).ticket()).isNotNull();
    }

    @Test
    void anotherPlayerGetsNoneOfThem() {
        MemberTab tab = withTickets("Sister");
        tab.players.signIn("Brother");
        tab.join("Brother");
        assertThat(tab.start(Modes.TROMI).ticket()).isNull();
    }

    @Test
    void aSavedGameKeepsItsTicket() {
        MemberTab tab = withTickets("Saver");
        tab.start(Modes.TROMI).pause();
        MemberTab reloaded = tab.opened();
        SavedGames.Saved saved = reloaded.players.savedGames().ofCurrentPlayer();
        GameSession resumed = reloaded.start(saved.recording(), null);
        resumed.setTicket(GameSession.ticketIn(saved.startedAs()));
        String game = reloaded.finish(resumed, 3);
        reloaded.settle();
        assertThat(reloaded.entry(game).receipt().category()).isEqualTo(GameCategory.RANKED);
    }

    @Test
    void theServersDailyHasItsOwnSeedAndNoHintsAndIsNoRecord() {
        MemberTab tab = joined("Daily");
        int day = Daily.dayOf(server.clock.now());
        tab.fetchTickets(TicketOrder.DAILY);
        Recording offline = Recording.after(Daily.start(day), "try");
        GameSession session =
                tab.start(offline, tab.client.tickets.take(tab.player(), TicketOrder.of(offline.setup())));
        assertThat(session.recording().setup().startState().seed()).isNotEqualTo(Daily.seedOf(day));
        assertThat(List.of(session.isPractice(), session.isRanked())).containsOnly(false);
        tab.finish(session, 3);
        tab.settle();
        assertThat(tab.entry("try").receipt().category()).isEqualTo(GameCategory.DAILY);
        assertThat(tab.client.dailyTries(tab.players.current(), day + 1)).isEmpty();
        assertThat(tab.client.dailyTries(tab.player(), day))
                .extracting(GameRecord::id)
                .containsExactly("try");
    }

    @Test
    void yesterdaysDailyTicketIsNotUsed() {
        MemberTab tab = joined("Midnight");
        long now = server.clock.now();
        server.clock.pass(Duration.ofMillis(Daily.startOf(Daily.dayOf(now) + 1) - now - 1000));
        tab.fetchTickets(TicketOrder.DAILY);
        server.clock.pass(Duration.ofSeconds(2));
        assertThat(tab.client.tickets.take(tab.player(), TicketOrder.DAILY)).isNull();
    }

    @Test
    void theResultsOfAContestSayWhatIsLeftOfIt() {
        MemberTab tab = joined("Entrant");
        JsonObject rules = Json.object()
                .add("mode", "tromi")
                .add("title", "Cup")
                .add("tries", 2)
                .add("ends", server.clock.now() + 60_000);
        String id = Contest.read(server.admin().post("contests", rules).ok()).id();
        ApiClient entrant = server.nobody().with(tab.client.memberships.of(tab.player()));
        Supplier<Contest> contest =
                () -> Contest.read(entrant.get("contests/" + id).ok());
        Supplier<Object> takeTry = () -> tab.answer(
                then -> tab.client.takeTry(tab.player(), id, then::accept, failure -> then.accept(failure.error())));
        assertThat(takeTry.get()).isInstanceOf(Ticket.class);
        assertThat(TriesText.again(contest.get())).isEqualTo("Use your last try");
        takeTry.get();
        assertThat(TriesText.again(contest.get())).isEqualTo("Back to the contest");
        assertThat(takeTry.get()).isEqualTo(ApiError.NO_TRIES_LEFT);
        server.clock.pass(Duration.ofMinutes(1));
        assertThat(TriesText.remark(contest.get())).endsWith("has ended.");
    }
}
