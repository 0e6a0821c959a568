package tromi.server;

import static org.assertj.core.api.Assertions.assertThat;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import java.io.ByteArrayInputStream;
import java.net.http.HttpRequest;
import java.time.Duration;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tromi.leaderboard.BoardFile;
import tromi.leaderboard.Daily;
import tromi.leaderboard.Leaderboard;
import tromi.leaderboard.api.BoardId;
import tromi.leaderboard.api.BoardSlice;
import tromi.leaderboard.api.GameCategory;
import tromi.leaderboard.api.LinkCode;
import tromi.leaderboard.api.Membership;
import tromi.leaderboard.api.PlayerPage;
import tromi.leaderboard.api.Receipt;
import tromi.leaderboard.api.Ticket;
import tromi.replay.Assist;
import tromi.replay.Replay;
import tromi.replay.ReplayFile;
import tromi.server.rig.ApiClient;
import tromi.server.rig.Games;

/** Players, tickets, games and boards. */
abstract class GameCalls extends ServerTest {
    private Replay playedOn(Ticket ticket) {
        clock.pass(Duration.ofMinutes(5));
        return Games.scoring(ticket.seed(), 1000);
    }

    @Test
    void aNameBelongsToWhoeverJoinedWithItInAnySpelling() {
        nobody().join("Straße");
        assertThat(Stream.of(" STRASSE ", "ｓｔｒａｓｓｅ", "root", "guest", "", "x".repeat(13))
                        .map(name -> nobody().post("players", Json.object().add("name", name))
                                .outcome()))
                .containsExactly(
                        "409 name-taken",
                        "409 name-taken",
                        "409 name-taken",
                        "409 name-taken",
                        "422 bad-name",
                        "422 bad-name");
        assertThat(race(
                        8,
                        place -> nobody().post("players", Json.object().add("name", place % 2 == 0 ? "Mio" : "MIO"))))
                .containsOnlyOnce("201")
                .containsOnly("201", "409 name-taken");
    }

    @Test
    void aGameOnATicketIsRankedOnceUnderTheTokensNameAndTheServersDate() {
        ApiClient ana = player();
        Ticket ticket = ana.ticket(tromi());
        Replay game = playedOn(ticket);
        ApiClient.Answer first = ana.submit(game, ticket);
        ApiClient.Answer again = ana.submit(game, ticket);
        assertThat(List.of(first.status(), again.status())).containsExactly(201, 200);
        Receipt receipt = Receipt.read(first.json());
        assertThat(Receipt.read(again.json())).isEqualTo(receipt);
        assertThat(receipt.category()).isEqualTo(GameCategory.RANKED);
        assertThat(receipt.week().board())
                .isEqualTo(BoardId.parse("ranked.tromi.now").at(clock.now()));

        Replay served = ReplayFile.read(
                nobody().get("games/" + receipt.id() + "/replay").ok());
        assertThat(List.of(served.name(), served.time())).containsExactly(nameOf(ana), clock.now());
        assertThat(served.verified().score()).isEqualTo(game.claim().score());
        assertThat(player().submit(game.signedBy("Thief"), null).outcome()).isEqualTo("409 copy");
        assertThat(ana.submit(Games.scoring(ticket.seed(), 20_000), ticket).outcome())
                .isEqualTo("409 ticket-spent");
    }

    @Test
    void aRefusalDoesNotSpendTheTicket() {
        ApiClient ana = player();
        Ticket ticket = ana.ticket(tromi());
        Replay game = Games.scoring(ticket.seed(), 1000);
        JsonObject forged = ReplayFile.write(game);
        forged.get("result").asObject().set("score", 999_999);
        ApiClient.Answer early = ana.submit(game, ticket);
        assertThat(early.outcome()).isEqualTo("422 too-soon");
        clock.pass(Duration.ofSeconds(
                early.response().headers().firstValueAsLong("Retry-After").orElseThrow()));
        Replay hinted = new Replay("h", "A", 0, game.setup().with(Assist.HINTS), game.inputLog(), game.claim());
        assertThat(Stream.of(
                                ana.post(
                                        "games",
                                        Json.object().add("replay", forged).add("ticket", ticket.id())),
                                ana.submit(game.cutAt(50, game.setup()), ticket),
                                ana.submit(Games.scoring(ticket.seed() ^ 1, 1000), ticket),
                                ana.submit(Games.sprinting(ticket.seed(), 0), ticket),
                                ana.submit(hinted, ticket),
                                player().submit(game, ticket),
                                nobody().submit(game, ticket),
                                ana.submit(game, ticket))
                        .map(ApiClient.Answer::outcome))
                .containsExactly(
                        "422 bad-replay",
                        "422 bad-replay",
                        "422 ticket-mismatch",
                        "422 ticket-mismatch",
                        "422 ticket-mismatch",
                        "422 unknown-ticket",
                        "401 unknown-token",
                        "201");
    }

    @Test
    void aGameWithNoTicketOrOverAnHourLateStandsOffline() {
        ApiClient ana = player();
        Ticket inTime = ana.ticket(sprint());
        Ticket late = ana.ticket(sprint());
        clock.pass(Duration.ofHours(1).plusSeconds(2));
        assertThat(Stream.of(
                                ana.submit(Games.sprinting(inTime.seed(), 120), inTime),
                                ana.submit(Games.sprinting(late.seed(), 100), late),
                                ana.submit(Games.sprinting(Secrets.seed(), 0), null))
                        .map(answer -> answer.ok().text("category")))
                .containsExactly("ranked", "offline", "offline");
    }

    @Test
    void ofARaceForOneTicketOrOneReplayOneWins() {
        ApiClient ana = player();
        Ticket ticket = ana.ticket(sprint());
        clock.pass(Duration.ofMinutes(1));
        assertThat(race(6, place -> ana.submit(Games.sprinting(ticket.seed(), place), ticket)))
                .containsOnlyOnce("201")
                .containsOnly("201", "409 ticket-spent");

        Replay one = Games.sprinting(Secrets.seed(), 0);
        List<ApiClient> players = Stream.generate(this::player).limit(6).toList();
        assertThat(race(6, place -> players.get(place).submit(one, null)))
                .containsOnlyOnce("201")
                .containsOnly("201", "409 copy");
        Replay other = Games.sprinting(Secrets.seed(), 0);
        assertThat(race(6, place -> ana.submit(other, null)))
                .containsOnlyOnce("201")
                .containsOnly("201", "200");
    }

    @Test
    void placesPagesAndNeighboursAgreeWithASortOfAllBests() {
        JsonObject contest = contest(Json.object());
        Random random = new Random(1);
        Map<String, Integer> bests = new LinkedHashMap<>();
        for (int count = 0; count < 18; count++) {
            ApiClient player = player();
            for (int game = 0; game < 2; game++) {
                int wait = 250 + random.nextInt(14);
                Receipt receipt = sprint(player, contest, wait);
                int best = bests.merge(nameOf(player), wait, Math::min);
                List<Integer> better = bests.values().stream()
                        .filter(other -> other < best)
                        .sorted()
                        .toList();
                assertThat(List.of(receipt.place(), receipt.position().total()))
                        .containsExactly(better.size() + 1, bests.size());
                assertThat(Optional.ofNullable(receipt.position().ahead()).map(row -> row.frames() - 6))
                        .isEqualTo(better.stream().reduce(Math::max));
            }
        }
        List<String> all = bests.keySet().stream()
                .sorted(Comparator.comparing(bests::get))
                .map(name -> 1
                        + bests.values().stream()
                                .filter(other -> other < bests.get(name))
                                .count() + " " + name)
                .toList();
        for (int offset = 0; offset < all.size(); offset++) {
            String name = all.get(offset).split(" ")[1];
            BoardSlice slice = nobody().board(boardOf(contest) + "?rows=4&offset=" + offset + "&around=" + name);
            assertThat(placesAndNames(slice.rows())).isEqualTo(all.subList(offset, Math.min(all.size(), offset + 4)));
            int from = Math.max(0, offset - 2);
            assertThat(placesAndNames(slice.around())).isEqualTo(all.subList(from, Math.min(all.size(), from + 5)));
            assertThat(placesAndNames(nobody().board(boardOf(contest) + "?search=" + name.toLowerCase(Locale.ROOT))
                            .rows()))
                    .contains(all.get(offset));
        }
        assertThat(nobody().board(boardOf(contest) + "?search=%25").rows()).isEmpty();
    }

    @Test
    void aNewWeekAndANewDayBeginEmptyAndTheDailySeedIsTheServersOwn() {
        ApiClient ana = player();
        JsonObject daily = Json.object().add("daily", true);
        Ticket today = ana.ticket(daily);
        assertThat(player().ticket(daily).seed())
                .isEqualTo(today.seed())
                .isNotEqualTo(Daily.seedOf(today.board().period()));
        assertThat(ana.submit(playedOn(today), today).ok().text("category")).isEqualTo("daily");
        assertThat(nobody().board("daily.tromi.now").total()).isOne();
        BoardId week = sprint(ana, sprint(), 0).week().board();

        clock.pass(Duration.ofDays(7));
        assertThat(ana.ticket(daily).seed()).isNotEqualTo(today.seed());
        assertThat(nobody().board("daily.tromi.now").total()).isZero();
        assertThat(nobody().board(week.in(BoardId.NOW).toString()).total()).isZero();
        assertThat(nobody().board(week + "?search=" + nameOf(ana)).rows()).hasSize(1);
    }

    @Test
    void theStaticBoardOfALiveServerIsBorneOutByItsReplays() {
        ApiClient ana = player();
        Ticket ticket = ana.ticket(tromi());
        ana.submit(playedOn(ticket), ticket).ok();
        sprint(ana, sprint(), 3);
        ana.submit(Games.scoring(Secrets.seed(), 1000), null).ok();
        Leaderboard board = BoardFile.parse(
                nobody().get("/leaderboard/board.json").response().body());
        assertThat(board.tables())
                .hasSizeGreaterThanOrEqualTo(2)
                .allSatisfy(table -> table.rows()
                        .forEach(row -> table.check(
                                row,
                                ReplayFile.read(nobody().get("/leaderboard/" + row.replay())
                                        .ok()))));
    }

    @Test
    void aCodeBringsAnotherDeviceTheNameTheGamesAndSoTheGrade() {
        ApiClient laptop = player();
        laptop.submit(Games.scoring(Secrets.seed(), 110_000), null).ok();
        LinkCode link =
                LinkCode.read(laptop.post("players/me/link-code", "{\"address\": \"https://example.org/#/link/\"}")
                        .ok());
        assertThat(link.qr().get(0)).startsWith("11111110");
        JsonObject typed = Json.object()
                .add(
                        "code",
                        " "
                                + link.code()
                                        .toLowerCase(Locale.ROOT)
                                        .replace('0', 'o')
                                        .replace('-', ' '));
        ApiClient phone =
                nobody().with(Membership.read(nobody().post("devices", typed).ok()));
        assertThat(nobody().post("devices", typed).outcome()).isEqualTo("404 unknown-code");
        PlayerPage page = PlayerPage.read(phone.get("players/me").ok());
        assertThat(List.of(page.name(), page.grade(), page.games())).containsExactly(nameOf(laptop), 2, 1);
        assertThat(phone.get("players/me/games").ok().objects("games")).hasSize(1);

        String stale = phone.post("players/me/link-code", "").ok().text("code");
        clock.pass(Duration.ofMinutes(11));
        assertThat(nobody().post("devices", Json.object().add("code", stale)).status())
                .isEqualTo(404);
        phone.delete("devices/me").ok();
        assertThat(phone.get("players/me").status()).isEqualTo(401);
        JsonObject recovery = Json.object().add("code", laptop.membership().recovery());
        assertThat(nobody().post("devices", recovery).ok().text("name")).isEqualTo(nameOf(laptop));
        laptop.post("players/me/recovery-code", "").ok();
        assertThat(nobody().post("devices", recovery).status()).isEqualTo(404);
    }

    @Test
    void leavingDeletesEverythingEvenWhileGamesArrive() {
        JsonObject contest = contest(Json.object());
        ApiClient ana = nobody().join("Leaver");
        String game = sprint(ana, contest, 0).id();
        ApiClient bea = player();
        sprint(bea, contest, 9);
        assertThat(race(
                        6,
                        place -> place == 3
                                ? ana.delete("players/me")
                                : ana.submit(Games.sprinting(Secrets.seed(), place), null)))
                .contains("204")
                .isSubsetOf("204", "201", "401 unknown-token");
        assertThat(placesAndNames(nobody().board(boardOf(contest)).rows())).containsExactly("1 " + nameOf(bea));
        assertThat(nobody().board("offline." + Games.sprint("").id() + "?search=Leaver")
                        .rows())
                .isEmpty();
        assertThat(Stream.of("games/" + game, "players?name=Leaver")
                        .map(path -> nobody().get(path).status()))
                .containsOnly(404);
        assertThat(PlayerPage.read(nobody().join("Leaver").get("players/me").ok())
                        .games())
                .isZero();
    }

    @Test
    void badRequestsGetAShortReasonAndNoStackTrace() {
        ApiClient ana = player();
        assertThat(Stream.of(
                                ana.post("tickets", "{"),
                                ana.post("tickets", "[]"),
                                ana.post("tickets", "[".repeat(50_000)),
                                ana.post("tickets", "{\"mode\": \"chess\"}"),
                                ana.post("tickets", "{\"contest\": \"a\\u0000b\"}"),
                                ana.send("POST", "players", HttpRequest.BodyPublishers.ofByteArray(new byte[] {
                                    '"', (byte) 0xE9, '"'
                                })),
                                ana.get("boards/best"),
                                ana.get("boards/ranked.tromi?offset=-1"),
                                ana.get("boards/ranked.tromi?search=%00"),
                                ana.get("boards/ranked.tromi?rows=101"))
                        .map(ApiClient.Answer::outcome))
                .containsOnly("400 bad-request");
        assertThat(ana.send(
                                "POST",
                                "players",
                                HttpRequest.BodyPublishers.ofInputStream(
                                        () -> new ByteArrayInputStream(new byte[130_000])))
                        .outcome())
                .isEqualTo("413 too-large");
        assertThat(ana.get("nothing").outcome()).isEqualTo("404 not-found");
        assertThat(ana.post("tickets", "\uFEFF{\"Mode \": \" TROMI\"}\r\n").status())
                .isEqualTo(201);
    }
}
