package tromi.server.rig;

import java.net.BindException;
import java.nio.file.Path;
import java.util.List;
import tromi.leaderboard.api.Membership;
import tromi.leaderboard.api.PlayerPage;
import tromi.server.db.SqlDatabase;
import tromi.server.http.ServerOptions;
import tromi.server.http.WebServer;
import tromi.server.service.Community;

/** A community in this process, on loopback and on a clock of its own, which can be stopped and started again. Root is its admin. */
public final class LocalServer implements AutoCloseable {
    public final TestClock clock = new TestClock();
    private final SqlDatabase database;
    private final Membership root;
    private WebServer web;
    private int port;

    public LocalServer(Path folder) throws BindException {
        database = SqlDatabase.sqlite(folder.resolve("community.sqlite"));
        root = new Community(database, clock, List.of()).members.join("Root", "");
        start();
    }

    public void start() throws BindException {
        web = new WebServer(
                new Community(database, clock, List.of("Root")), new ServerOptions("Harbour", List.of(), ""));
        port = web.start("127.0.0.1", port);
    }

    public void stop() {
        web.close();
    }

    public String address() {
        return "http://127.0.0.1:" + port + "/";
    }

    public ApiClient nobody() {
        return new ApiClient(List.of(address()));
    }

    public ApiClient admin() {
        return nobody().with(root);
    }

    public PlayerPage pageOf(String name) {
        return PlayerPage.read(nobody().get("players?name=" + name).ok());
    }

    @Override
    public void close() {
        stop();
        database.close();
    }
}
