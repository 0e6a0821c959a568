package tromi.cli;

import java.io.IOException;
import java.net.BindException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CountDownLatch;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tromi.leaderboard.Leaderboard;
import tromi.rules.json.FormatException;
import tromi.server.JvmPlatform;
import tromi.server.db.SqlDatabase;
import tromi.server.http.ServerOptions;
import tromi.server.http.WebServer;
import tromi.server.service.Community;
import tromi.text.Text;

@Command(
        name = "serve",
        description =
                "Serves the game, and prints its address. With --data or --database it is a community server too.")
final class ServeCommand extends Subcommand {
    /** Browsers keep saves by address, so the port must be the same from day to day. */
    private static final int USUAL_PORT = 8300;

    private static final int MAX_PORT = 65_535;
    private static final String LOOPBACK = "127.0.0.1";

    @Option(names = "--port", paramLabel = "N", description = "Default: " + USUAL_PORT + ". 0 picks a free port.")
    private long port = USUAL_PORT;

    @Option(
            names = "--bind",
            paramLabel = "ADDRESS",
            description = "Default: this computer alone. 0.0.0.0 is every address.")
    private String bind = LOOPBACK;

    @Mixin
    private DatabaseOptions data = new DatabaseOptions();

    @Option(names = "--title", paramLabel = "TEXT", description = "The community's name.")
    private String title = "Tromi";

    @Option(
            names = "--admin",
            paramLabel = "NAME",
            description = "A player who has joined, and may moderate. Repeatable.")
    private List<String> admins = new ArrayList<>();

    @Option(
            names = "--proxy",
            paramLabel = "ADDRESS",
            description = "A reverse proxy, or a CIDR range of them, whose X-Forwarded-For is believed. Repeatable.")
    private List<String> proxies = new ArrayList<>();

    @Override
    void run(StandardOutput out) throws IOException, InterruptedException {
        int wanted = inRange("--port", port, MAX_PORT);
        ServerOptions options = new ServerOptions(
                line("--title", title, Leaderboard.LONGEST_TITLE),
                proxies,
                Objects.requireNonNullElse(System.getenv("TROMI_METRICS_TOKEN"), ""));
        CountDownLatch stopping = new CountDownLatch(1);
        CountDownLatch stopped = new CountDownLatch(1);
        try (SqlDatabase database = data.isGiven() ? data.open(this, true) : null;
                WebServer server = serverOf(database, options)) {
            int taken = server.start(bind, wanted);
            Runtime.getRuntime().addShutdownHook(new Thread(() -> {
                stopping.countDown();
                await(stopped);
            }));
            String host = bind.equals(LOOPBACK) ? "localhost" : bind.contains(":") ? "[" + bind + "]" : bind;
            out.println("http://" + host + ":" + taken + "/");
            tell(Text.of("cli.serve.started"));
            stopping.await();
        } catch (BindException e) {
            String cause = String.valueOf(e.getMessage());
            throw new IOException(Text.of("cli.serve.portBusy", "port", String.valueOf(port), "cause", cause), e);
        } finally {
            stopped.countDown();
        }
    }

    private WebServer serverOf(@Nullable SqlDatabase database, ServerOptions options) {
        Community community = database == null ? null : new Community(database, new JvmPlatform(), admins);
        for (String admin : admins) {
            if (community == null || community.members.named(admin).isEmpty()) {
                throw wrongCall(Text.of("cli.serve.unknownAdmin", "name", FormatException.quote(admin)));
            }
        }
        try {
            return new WebServer(community, options);
        } catch (IllegalArgumentException e) {
            throw wrongCall(
                    Text.of("cli.serve.badProxy", "found", FormatException.quote(String.valueOf(e.getMessage()))));
        }
    }

    private static void await(CountDownLatch latch) {
        try {
            latch.await();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
