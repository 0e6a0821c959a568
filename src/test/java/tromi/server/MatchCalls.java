package tromi.server;

import static org.assertj.core.api.Assertions.assertThat;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import java.time.Duration;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tromi.leaderboard.api.Pairing;
import tromi.leaderboard.api.RatingBoard;
import tromi.leaderboard.api.RatingRow;
import tromi.play.online.RoomClient;
import tromi.server.rig.ApiClient;
import tromi.server.rig.RawSocket;
import tromi.server.rig.RemotePage;
import tromi.server.rig.RemotePages;
import tromi.versus.MatchFile;
import tromi.versus.room.MatchOutcome;
import tromi.versus.room.PageMessage;
import tromi.versus.room.Phrase;
import tromi.versus.room.RoomCode;
import tromi.versus.room.RoomError;
import tromi.versus.room.RoomMember;

/** Rooms over real WebSockets, quick matches and ratings. */
abstract class MatchCalls extends GameCalls {
    private RemotePages pages;
    private String server;

    @BeforeEach
    void openPages() {
        pages = new RemotePages(servers.get(0).release());
        server = addresses.get(0);
        // Or those who waited in another test would still be there.
        clock.pass(Duration.ofMinutes(1));
    }

    @AfterEach
    void closePages() {
        pages.close();
    }

    @Test
    void aQuickMatchIsLostByLeavingAndMovesBothRatings() {
        ApiClient stayer = player();
        ApiClient leaver = player();
        assertThat(ask(stayer)).isEmpty();
        String room = ask(leaver);
        assertThat(ask(stayer)).isEqualTo(room).isNotEmpty();
        assertThat(errorOf(pages.join(server, room, "Guest one", ""))).isEqualTo(RoomError.NO_ROOM);

        RemotePage page =
                pages.join(server, room, "<ignored>", stayer.membership().token());
        pages.join(server, room, "", leaver.membership().token()).act(RoomClient::leave);
        MatchOutcome outcome = page.awaitOutcome();
        assertThat(outcome.ratings()).containsExactly(1662, 1338);
        assertThat(outcome.ratingChanges()).containsExactly(162, -162);
        RatingBoard board = RatingBoard.read(leaver.get("ratings").ok());
        assertThat(board.rows()).containsExactly(new RatingRow(1, nameOf(stayer), 1662, true, 1, 1), board.own());
        assertThat(board.own()).isEqualTo(new RatingRow(2, nameOf(leaver), 1338, true, 1, 0));

        String path = "matches/" + outcome.replay();
        assertThat(MatchFile.read(nobody().get(path).ok()).verified().winner()).isZero();
        assertThat(nobody().get("/match/" + outcome.replay()).response().body())
                .contains(nameOf(stayer) + " against " + nameOf(leaver));

        // Now 324 apart, they are paired again only after a wait.
        List.of(stayer, leaver).forEach(each -> each.delete("quick-match").ok());
        assertThat(ask(stayer) + ask(leaver)).isEmpty();
        clock.pass(Duration.ofSeconds(3));
        assertThat(ask(stayer)).isNotEmpty();

        leaver.delete("players/me").ok();
        assertThat(nobody().get(path).status()).isEqualTo(404);
        assertThat(RatingBoard.read(nobody().get("ratings").ok()).total()).isOne();
    }

    @Test
    void aLoserWhoLeavesTheServerTakesTheReplayButNotTheWin() {
        ApiClient winner = player();
        ApiClient loser = player();
        ask(winner);
        String room = ask(loser);
        RemotePage page = pages.join(server, room, "", winner.membership().token());
        RemotePage losing = pages.join(server, room, "", loser.membership().token());
        loser.delete("players/me").ok();
        losing.act(RoomClient::leave);
        page.await(
                "the rating",
                client -> client.room().last() != null
                        && !client.room().last().ratings().isEmpty());
        assertThat(page.<String>ask(client -> client.room().last().replay())).isEmpty();
        assertThat(RatingBoard.read(winner.get("ratings").ok()).own().rating()).isEqualTo(1662);
        winner.delete("players/me").ok();
    }

    @Test
    void thoseWhoAskAtOnceArePairedTwoByTwo() {
        List<ApiClient> players = Stream.generate(this::player).limit(8).toList();
        assertThat(race(8, place -> players.get(place).post("quick-match", release())))
                .containsOnly("200");
        assertThat(players.stream().collect(Collectors.groupingBy(this::ask, Collectors.counting())))
                .hasSize(4)
                .allSatisfy((room, count) -> assertThat(count).isEqualTo(2));
    }

    @Test
    void nobodyIsPairedWithOneWhoHasGoneOrIsOfAnotherRelease() {
        ApiClient cancels = player();
        ask(cancels);
        cancels.delete("quick-match").ok();
        assertThat(ask(player())).isEmpty();
        clock.pass(Duration.ofSeconds(5));
        assertThat(ask(player())).isEmpty();
        assertThat(player().post("quick-match", Json.object().add("release", "older"))
                        .outcome())
                .isEqualTo("409 other-release");
        assertThat(nobody().post("quick-match", release()).status()).isEqualTo(401);
    }

    @Test
    void aQrPictureHasItsCornerMarks() {
        assertThat(nobody().get("qr?text=https://example.org/room/1k0mq9").ok().texts("qr"))
                .hasSize(29)
                .first()
                .asString()
                .matches("1{7}0.{13}01{7}");
    }

    @Test
    void aGuestNeedsANameThatNoPlayerHas() {
        assertThat(errorOf(pages.create(server, " root "))).isEqualTo(RoomError.NAME_TAKEN);
        assertThat(errorOf(pages.create(server, " "))).isEqualTo(RoomError.BAD_NAME);
        String room = pages.create(server, " Zoë  <b>").ask(RoomClient::code);
        assertThat(errorOf(pages.join(server, room, "", "no such token"))).isEqualTo(RoomError.UNKNOWN_TOKEN);
        assertThat(pages.join(server, room, "", admin.membership().token())
                        .<List<RoomMember>>ask(client -> client.room().members()))
                .extracting(RoomMember::name)
                .containsExactly("Zoë <b>", "Root");
    }

    @Test
    void aPageOfAnotherReleaseIsToldSoWhateverElseItSays() {
        assertThat(endingAfter("{\"release\": \"older\", \"key\": 5}")).isEqualTo("outdated");
    }

    @Test
    void messagesHaveLimits() {
        assertThat(endingAfter("not JSON")).isEqualTo("bad-message");
        assertThat(endingAfter(hello(), "{\"type\": \"attack\", \"rows\": 20}")).isEqualTo("bad-message");
        assertThat(endingAfter(hello(), " ".repeat(PageMessage.MOST_BYTES + 1))).isIn("1009", "1006");
        Object[] flood = Stream.concat(
                        Stream.of(hello()),
                        Stream.generate(() -> new PageMessage.Say(Phrase.HELLO).json())
                                .limit(2000))
                .toArray();
        try (RawSocket socket = socketAfter(flood)) {
            assertThat(socket.readToEnd()).isIn("too-many-messages", "1006");
            assertThat(socket.heard()).filteredOn(text -> text.contains("said")).hasSizeLessThan(10);
        }
    }

    private String endingAfter(Object... messages) {
        try (RawSocket socket = socketAfter(messages)) {
            return socket.readToEnd();
        }
    }

    private RawSocket socketAfter(Object... messages) {
        RawSocket socket = new RawSocket(server, RoomCode.random(() -> Secrets.seed()));
        Stream.of(messages).forEach(socket::send);
        return socket;
    }

    private JsonObject hello() {
        return pages.hello("Raw", "", true).json();
    }

    private String ask(ApiClient player) {
        return Pairing.read(player.post("quick-match", release()).ok()).room();
    }

    private JsonObject release() {
        return Json.object().add("release", servers.get(0).release());
    }

    private static RoomError errorOf(RemotePage page) {
        return page.ask(RoomClient::error);
    }
}
