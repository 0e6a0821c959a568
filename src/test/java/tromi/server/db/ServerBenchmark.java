package tromi.server.db;

import static org.assertj.core.api.Assertions.assertThat;

import com.eclipsesource.json.Json;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tromi.bot.Bot;
import tromi.bot.Strength;
import tromi.engine.GameState;
import tromi.engine.Handling;
import tromi.replay.Playback;
import tromi.replay.Recording;
import tromi.replay.Replay;
import tromi.replay.ReplayFile;
import tromi.replay.Result;
import tromi.replay.SeedSource;
import tromi.replay.Setup;
import tromi.rules.Modes;
import tromi.server.rig.ApiClient;
import tromi.server.rig.Postgres;
import tromi.server.rig.ServerProcess;

/** The jar with a 256 MB heap, called over loopback from this JVM, which shares its cores. */
class ServerBenchmark {
    private static final int GAMES_PER_PLAYER = 10;
    private static final int READS = 2000;
    private static final int SENDERS = 8;
    private static final int SENT = 2000;

    @ParameterizedTest
    @CsvSource({"sqlite, 100000", "sqlite, 1000000", "postgres, 100000", "postgres, 1000000"})
    void withSoManyGamesStored(String kind, int games, @TempDir Path folder) throws Exception {
        Path file = folder.resolve(SqlDatabase.FILE_NAME);
        try (Postgres postgres = kind.equals("postgres") ? new Postgres() : null) {
            String url = postgres == null ? "jdbc:sqlite:" + file : postgres.newDatabase();
            (postgres == null ? SqlDatabase.sqlite(file) : SqlDatabase.postgres(url, null)).close();
            Jdbi.create(url).useTransaction(handle -> fill(handle, games));
            Jdbi.create(url).useHandle(handle -> handle.execute(postgres == null ? "ANALYZE" : "VACUUM ANALYZE"));
            try (ServerProcess server = new ServerProcess(
                            postgres == null ? "--data" : "--database", postgres == null ? folder.toString() : url)
                    .start()) {
                List<String> address = List.of(server.address());
                int players = games / GAMES_PER_PLAYER;
                Random random = new Random(1);
                System.out.printf(
                        "%s, %,d games: a page %s; my place %s; %.0f full games a second%n",
                        kind,
                        games,
                        time(address, () -> "ranked.tromi?offset=" + random.nextInt(players)),
                        time(address, () -> "ranked.tromi?rows=0&around=p" + random.nextInt(players)),
                        gamesPerSecond(address, Jdbi.create(url)));
            }
        }
    }

    /** Rows as the server writes them, with scores spread as a community's are, but without their replays. */
    private static void fill(Handle handle, int games) {
        handle.execute(
                "INSERT INTO modes (id, file, name, ranking, games) VALUES ('tromi', '\"tromi\"', 'Tromi', 'SCORE', ?)",
                games);
        String numbers =
                "WITH RECURSIVE numbers (n) AS (SELECT CAST(0 AS BIGINT) UNION ALL SELECT n + 1 FROM numbers WHERE n + 1 < %d) ";
        int players = games / GAMES_PER_PLAYER;
        handle.execute(numbers.formatted(players)
                + "INSERT INTO players SELECT 'p' || n, 'P' || n, 'p' || n, 'r' || n, 0, 0 FROM numbers");
        String score = "1 + (n % " + players + " * 7919 % 1000) * (n % " + players + " * 104729 % 997) * (1 + n / "
                + players + ") / 10";
        handle.execute(numbers.formatted(games) + "INSERT INTO games SELECT 'g' || n, 'f' || n, 'p' || (n % " + players
                + "), 'tromi', 'ranked.tromi', " + score + ", 'TOPPED_OUT', " + score
                + ", 100, 250, 20000, 1, n, 'o' || n, n, 0 FROM numbers");
        handle.execute(
                "INSERT INTO bests SELECT board, player_id, id, merit, received FROM games WHERE received >= ?",
                games - players);
        handle.select("SELECT merit FROM bests").mapTo(int.class).list().stream()
                .collect(Collectors.groupingBy(Entry::topOfRange, Collectors.counting()))
                .forEach((top, count) ->
                        handle.execute("INSERT INTO board_counts VALUES ('ranked.tromi', ?, ?)", top, count));
    }

    /** After as many calls to warm up. */
    private static String time(List<String> address, Supplier<String> board) {
        double[] millis = new double[READS];
        for (int call = -READS; call < READS; call++) {
            String path = "boards/" + board.get();
            long start = System.nanoTime();
            ApiClient.Answer answer = new ApiClient(address).get(path);
            millis[Math.max(0, call)] = (System.nanoTime() - start) / 1e6;
            assertThat(answer.response().body()).contains("\"place\"");
        }
        Arrays.sort(millis);
        return "median %.1f ms, 99th percentile %.1f ms".formatted(millis[READS / 2], millis[READS * 99 / 100]);
    }

    /** Ranked games on tickets: the bot's 300 lines, each given up in another of its last frames so that it is no copy. */
    private static double gamesPerSecond(List<String> address, Jdbi database) {
        Recording whole = new Recording("whole", Setup.fresh(Modes.TROMI, 1000, SeedSource.RANDOM, Handling.USUAL));
        Bot bot = new Bot(Modes.TROMI, Strength.DAN_6, 0);
        for (int seed = 1001; whole.game().state() != GameState.FINISHED; ) {
            if (whole.game().isOver()) {
                whole = new Recording("whole", Setup.fresh(Modes.TROMI, seed++, SeedSource.RANDOM, Handling.USUAL));
                bot = new Bot(Modes.TROMI, Strength.DAN_6, 0);
            }
            whole.step(bot.buttons(whole.game()));
        }
        Replay full = whole.replay("Bot", 0);
        List<ApiClient> senders = IntStream.range(0, 2 * SENDERS)
                .mapToObj(place -> new ApiClient(address).join("Sender" + place))
                .toList();
        List<String> bodies = new ArrayList<>();
        Playback playback = new Playback(full);
        for (int game = 0; game < SENT; game++) {
            playback.seek(playback.frames() - 1 - game);
            playback.game().giveUp();
            Replay cut = new Replay(
                    "g" + game,
                    "Bot",
                    0,
                    full.setup(),
                    full.inputLog().upTo(playback.game().frames()),
                    Result.of(playback.game()));
            bodies.add(Json.object()
                    .add("replay", ReplayFile.write(cut))
                    .add("ticket", "t" + game)
                    .toString());
        }
        database.useTransaction(handle -> IntStream.range(0, SENT)
                .forEach(game -> handle.execute(
                        "INSERT INTO tickets SELECT ?, id, 'tromi', 'ranked.tromi', ?, ?, 0 FROM players WHERE name_key = ?",
                        "t" + game,
                        full.setup().startState().seed(),
                        System.currentTimeMillis() - 1_800_000,
                        "sender" + game % senders.size())));
        send(bodies, 0, SENT / 4, senders);
        long start = System.nanoTime();
        send(bodies, SENT / 4, SENT, senders);
        return (SENT - SENT / 4) / ((System.nanoTime() - start) / 1e9);
    }

    private static void send(List<String> bodies, int from, int to, List<ApiClient> senders) {
        ExecutorService threads = Executors.newFixedThreadPool(SENDERS);
        IntStream.range(from, to)
                .mapToObj(game -> CompletableFuture.runAsync(
                        () -> assertThat(senders.get(game % senders.size())
                                        .post("games", bodies.get(game))
                                        .ok()
                                        .text("category"))
                                .isEqualTo("ranked"),
                        threads))
                .toList()
                .forEach(CompletableFuture::join);
        threads.shutdown();
    }
}
