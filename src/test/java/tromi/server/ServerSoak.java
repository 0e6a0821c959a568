package tromi.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tromi.browser.rig.Patience;
import tromi.leaderboard.api.BoardSlice;
import tromi.leaderboard.api.GameSummary;
import tromi.replay.Replay;
import tromi.server.rig.ApiClient;
import tromi.server.rig.Games;
import tromi.server.rig.Postgres;
import tromi.server.rig.ServerProcess;

/** Kills servers, and stops the database, while players send games as the page does: again until they get an answer. */
class ServerSoak {
    private static final int KILLS = Integer.getInteger("tromi.kills", 50);
    private static final int PLAYERS = 6;

    private final Map<String, String> acknowledged = new ConcurrentHashMap<>();
    private final AtomicInteger seeds = new AtomicInteger();
    private final AtomicInteger retries = new AtomicInteger();
    private final AtomicInteger answersLost = new AtomicInteger();
    private final Random random = new Random(1);
    private volatile boolean stopping;

    @Test
    void onSqlite(@TempDir Path folder) throws Exception {
        try (ServerProcess server = new ServerProcess("--data", folder.toString()).start()) {
            soak(List.of(server), null);
        }
    }

    @Test
    void onPostgresWithTwoInstances() throws Exception {
        try (Postgres postgres = new Postgres()) {
            String url = postgres.newDatabase();
            try (ServerProcess one = new ServerProcess("--database", url).start();
                    ServerProcess other = new ServerProcess("--database", url).start()) {
                soak(List.of(one, other), postgres);
            }
        }
    }

    private void soak(List<ServerProcess> servers, Postgres postgres) throws Exception {
        List<String> addresses = servers.stream().map(ServerProcess::address).toList();
        List<ApiClient> players = IntStream.range(0, PLAYERS)
                .mapToObj(place -> new ApiClient(addresses).join("P" + place))
                .toList();
        ExecutorService threads = Executors.newFixedThreadPool(PLAYERS);
        List<CompletableFuture<Void>> playing = players.stream()
                .map(player -> CompletableFuture.runAsync(() -> play(player), threads))
                .toList();
        for (int kill = 0; kill < KILLS; kill++) {
            int before = acknowledged.size();
            Patience.await("more games", () -> acknowledged.size() > before + 5);
            Thread.sleep(random.nextInt(200));
            ServerProcess victim = servers.get(kill % servers.size());
            victim.kill();
            victim.start();
            if (postgres != null && kill % 10 == 5) {
                postgres.stop();
                assertThat(new ApiClient(addresses).get("/healthz").status()).isEqualTo(503);
                postgres.start();
            }
        }
        stopping = true;
        playing.forEach(CompletableFuture::join);
        threads.shutdown();

        List<GameSummary> stored = players.stream().flatMap(ServerSoak::gamesOf).toList();
        assertThat(stored.stream().collect(Collectors.toMap(GameSummary::ownId, GameSummary::id)))
                .isEqualTo(acknowledged);
        BoardSlice board = players.get(0).board("offline." + Games.sprint("").id());
        assertThat(board.rows()).hasSize(board.total()).hasSize(PLAYERS);
        for (ApiClient player : players) {
            servers.forEach(server -> assertThat(server.log())
                    .doesNotContain(
                            player.membership().token(), player.membership().recovery(), "A fault"));
        }
        System.out.printf(
                "%d kills: %d games, each stored once; %d retries, %d of them of a game that had been stored%n",
                KILLS, stored.size(), retries.get(), answersLost.get());
    }

    private void play(ApiClient player) {
        while (!stopping) {
            Replay game = Games.sprinting(seeds.incrementAndGet(), seeds.get() % 300);
            ApiClient.Answer answer = trySending(player, game);
            while (answer == null || answer.status() == 503 || answer.status() == 429) {
                retries.incrementAndGet();
                Patience.rest(100);
                answer = trySending(player, game);
            }
            answersLost.addAndGet(answer.status() == 200 ? 1 : 0);
            acknowledged.put(game.id(), answer.ok().text("id"));
        }
    }

    private static ApiClient.Answer trySending(ApiClient player, Replay game) {
        try {
            ApiClient.Answer answer = player.submit(game, null);
            // Javalin can fail one of its very first calls before any of our code runs. The page retries that too.
            return answer.status() == 500 && answer.response().body().isEmpty() ? null : answer;
        } catch (UncheckedIOException down) {
            return null;
        }
    }

    private static Stream<GameSummary> gamesOf(ApiClient player) {
        List<GameSummary> games = new ArrayList<>();
        for (int before = -1; games.size() > before; ) {
            before = games.size();
            player.get("players/me/games?offset=" + before)
                    .ok()
                    .objects("games")
                    .forEach(game -> games.add(GameSummary.read(game)));
        }
        return games.stream();
    }
}
