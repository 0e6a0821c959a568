package tromi.server;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Phaser;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import tromi.leaderboard.api.Contest;
import tromi.leaderboard.api.LiveRow;
import tromi.leaderboard.api.Membership;
import tromi.leaderboard.api.Receipt;
import tromi.leaderboard.api.Ticket;
import tromi.rules.ModeFile;
import tromi.server.db.SqlDatabase;
import tromi.server.http.ServerOptions;
import tromi.server.http.WebServer;
import tromi.server.rig.ApiClient;
import tromi.server.rig.Games;
import tromi.server.rig.TestClock;
import tromi.server.service.Community;

/** A test of the API over HTTP, on a database that a subclass chooses. Tests share it, so each uses names of its own. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class ServerTest {
    private static final AtomicInteger NAMES = new AtomicInteger();

    final TestClock clock = new TestClock();
    final List<SqlDatabase> databases = new ArrayList<>();
    final List<WebServer> servers = new ArrayList<>();
    final List<String> addresses = new ArrayList<>();
    ApiClient admin;

    /** One for each instance, all on the same data. */
    abstract List<SqlDatabase> open(Path folder) throws Exception;

    @BeforeAll
    void start(@TempDir Path folder) throws Exception {
        databases.addAll(open(folder));
        Membership joined = new Community(databases.get(0), clock, List.of()).members.join("Root", "");
        for (SqlDatabase database : databases) {
            WebServer server = new WebServer(
                    new Community(database, clock, List.of("ROOT")),
                    new ServerOptions("Harbour <i>", List.of("127.0.0.0/8"), "scraper"));
            servers.add(server);
            addresses.add("http://127.0.0.1:" + server.start("127.0.0.1", 0) + "/");
        }
        admin = nobody().with(joined);
    }

    @AfterAll
    void stop() throws IOException {
        servers.forEach(WebServer::close);
        databases.forEach(SqlDatabase::close);
    }

    ApiClient nobody() {
        return new ApiClient(addresses);
    }

    ApiClient player() {
        return nobody().join("P" + NAMES.incrementAndGet());
    }

    static String nameOf(ApiClient player) {
        return player.membership().name();
    }

    static JsonObject tromi() {
        return Json.object().add("mode", "tromi");
    }

    static JsonObject sprint() {
        return Json.object().add("mode", ModeFile.writeShort(Games.sprint("Sprint")));
    }

    /** A game of {@link Games#sprint} on a ticket, sent in time. */
    Receipt sprint(ApiClient player, JsonObject ticketFor, int waitFrames) {
        Ticket ticket = player.ticket(ticketFor);
        clock.pass(Duration.ofSeconds(10));
        return Receipt.read(player.submit(Games.sprinting(ticket.seed(), waitFrames), ticket)
                .ok());
    }

    /** Opens a contest of {@link Games#sprint} for an hour, and returns what asks for a ticket of it. */
    JsonObject contest(JsonObject more) {
        JsonObject rules = sprint().add("title", "Cup")
                .add("ends", clock.now() + 3_600_000)
                .merge(more);
        return Json.object()
                .add(
                        "contest",
                        Contest.read(player().post("contests", rules).ok()).id());
    }

    static String boardOf(JsonObject contest) {
        return "contest." + contest.getString("contest", "");
    }

    static List<String> placesAndNames(List<LiveRow> rows) {
        return rows.stream().map(row -> row.place() + " " + row.name()).toList();
    }

    /** The outcomes of calls that are let go at the same moment. */
    static List<String> race(int calls, IntFunction<ApiClient.Answer> call) {
        ExecutorService threads = Executors.newFixedThreadPool(calls);
        Phaser together = new Phaser(calls);
        List<CompletableFuture<String>> outcomes = IntStream.range(0, calls)
                .mapToObj(place -> CompletableFuture.supplyAsync(
                        () -> {
                            together.arriveAndAwaitAdvance();
                            return call.apply(place).outcome();
                        },
                        threads))
                .toList();
        threads.shutdown();
        return outcomes.stream().map(CompletableFuture::join).toList();
    }
}
