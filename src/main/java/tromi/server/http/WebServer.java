package tromi.server.http;

import io.javalin.Javalin;
import io.javalin.compression.CompressionStrategy;
import io.javalin.config.JavalinConfig;
import io.javalin.util.JavalinException;
import java.net.BindException;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import tromi.server.rooms.LiveRooms;
import tromi.server.rooms.Rooms;
import tromi.server.service.Community;
import tromi.server.service.Verifier;

/** The site over HTTP, with a community's API or without. */
public final class WebServer implements AutoCloseable {
    /** How long the calls under way get to finish at a stop. */
    private static final int STOP_MILLIS = 10_000;

    private final Verifier verifier = new Verifier();
    private final Javalin javalin;
    private final @Nullable LiveRooms live;
    private final String release = SiteFiles.release();
    private List<String> routes = List.of();

    /** Static if the community is null. */
    public WebServer(@Nullable Community community, ServerOptions options) {
        ClientAddresses addresses = new ClientAddresses(options.proxies());
        live = community == null ? null : new LiveRooms(community);
        javalin = Javalin.create(config -> {
            config.startup.showJavalinBanner = false;
            config.startup.showOldJavalinVersionWarning = false;
            config.startup.startupWatcherEnabled = false;
            config.http.compressionStrategy = CompressionStrategy.NONE;
            config.jetty.modifyServer(server -> server.setStopTimeout(STOP_MILLIS));
            config.routes.before(http -> http.header("X-Content-Type-Options", "nosniff"));
            if (community != null) {
                routes = addApi(config, community, options, addresses);
            }
            new SiteFiles(community != null, options.title()).add(config.routes);
        });
    }

    /** Port 0 picks a free one. Returns the port. */
    public int start(String host, int port) throws BindException {
        try {
            return javalin.start(host, port).port();
        } catch (JavalinException e) {
            throw new BindException(
                    String.valueOf(Objects.requireNonNullElse(e.getCause(), e).getMessage()));
        }
    }

    /** Those of the API, such as {@code GET /healthz}. */
    public List<String> routes() {
        return routes;
    }

    private List<String> addApi(
            JavalinConfig config, Community community, ServerOptions options, ClientAddresses addresses) {
        RateLimits limits = new RateLimits();
        ApiRouter api = new ApiRouter(config.routes, community.members, addresses, limits);
        Monitoring monitoring = new Monitoring();
        config.requestLogger.http(monitoring::onAnswer);
        monitoring.add(api, community, options.metricsToken());
        PlayerRoutes.add(api, community);
        new GameRoutes(community, verifier).add(api, options.title());
        PublishingRoutes.add(api, community);
        ModerationRoutes.add(api, community);
        MatchRoutes.add(api, community, release);
        Rooms rooms = Objects.requireNonNull(live).rooms;
        RoomSockets sockets = new RoomSockets(rooms, limits, addresses, release);
        sockets.add(config);
        monitoring.watch("tromi.rooms", rooms::count);
        monitoring.watch("tromi.matches", rooms::matches);
        monitoring.watch("tromi.sockets", sockets::count);
        new SharePages(community, options.title()).add(api);
        api.get(
                ApiRouter.API + "/openapi.json",
                call -> call.http()
                        .contentType("application/json; charset=utf-8")
                        .result(Objects.requireNonNull(
                                WebServer.class.getResourceAsStream("/tromi/server/openapi.json"))));
        return api.added();
    }

    /** What a page must be of to play here. */
    public String release() {
        return release;
    }

    /** The rounds under way finish first. */
    @Override
    public void close() {
        if (live != null) {
            live.close();
        }
        javalin.stop();
        verifier.close();
    }
}
