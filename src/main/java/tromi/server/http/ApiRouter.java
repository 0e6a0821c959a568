package tromi.server.http;

import com.eclipsesource.json.Json;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HandlerType;
import io.javalin.http.HttpResponseException;
import io.javalin.http.HttpStatus;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jdbi.v3.core.JdbiException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import tromi.leaderboard.api.ApiError;
import tromi.rules.json.FormatException;
import tromi.server.Refusal;
import tromi.server.service.Members;

/** Adds routes that any origin may call, within the rate limits, and whose every failure is answered as JSON. */
final class ApiRouter {
    static final String API = "/api/v1";

    private static final Logger LOG = LoggerFactory.getLogger(ApiRouter.class);
    private static final int SECONDS_FOR_THE_DATABASE = 5;

    /** Answers a call. */
    interface Handler {
        void handle(Call call) throws IOException;
    }

    private final RoutesConfig routes;
    private final Members members;
    private final ClientAddresses addresses;
    private final RateLimits limits;
    private final List<String> added = new ArrayList<>();

    ApiRouter(RoutesConfig routes, Members members, ClientAddresses addresses, RateLimits limits) {
        this.limits = limits;
        this.routes = routes;
        this.members = members;
        this.addresses = addresses;
        routes.options(
                API + "/*",
                http -> allowAnyOrigin(http)
                        .header("Access-Control-Allow-Methods", "GET, POST, DELETE")
                        .header("Access-Control-Allow-Headers", "Authorization, Content-Type")
                        .header("Access-Control-Max-Age", "7200")
                        .status(HttpStatus.NO_CONTENT));
        routes.exception(Exception.class, ApiRouter::refuse);
        routes.exception(HttpResponseException.class, ApiRouter::refuse);
    }

    void get(String path, Handler handler) {
        add(HandlerType.GET, path, handler);
    }

    void post(String path, Handler handler) {
        add(HandlerType.POST, path, handler);
    }

    void delete(String path, Handler handler) {
        add(HandlerType.DELETE, path, handler);
    }

    /** Such as {@code GET /healthz}. */
    List<String> added() {
        return added;
    }

    private void add(HandlerType method, String path, Handler handler) {
        added.add(method.name() + " " + path);
        routes.addHttpHandler(method, path, http -> {
            allowAnyOrigin(http).header("Cache-Control", "no-store");
            Call call = new Call(http, members, limits, addresses.of(http));
            call.limitByAddress(RateLimits.Limit.CALLS);
            handler.handle(call);
        });
    }

    /** There are no cookies, so another site can do nothing here that it could not do by itself. */
    private static Context allowAnyOrigin(Context http) {
        return http.header("Access-Control-Allow-Origin", "*").header("Access-Control-Expose-Headers", "Retry-After");
    }

    private static void refuse(Exception cause, Context http) {
        Refusal refusal = refusalFor(cause, http);
        if (refusal.secondsToWait() > 0) {
            http.header("Retry-After", String.valueOf(refusal.secondsToWait()));
        }
        Call.answer(
                allowAnyOrigin(http),
                refusal.error().status(),
                Json.object().add("error", refusal.error().id()).add("message", refusal.getMessage()));
    }

    private static Refusal refusalFor(Exception cause, Context http) {
        if (cause instanceof Refusal refusal) {
            return refusal;
        }
        if (cause instanceof FormatException bad) {
            return new Refusal(ApiError.BAD_REQUEST, bad.problem());
        }
        if (cause instanceof HttpResponseException) {
            return new Refusal(ApiError.NOT_FOUND);
        }
        if (cause instanceof IOException) {
            return new Refusal(ApiError.BAD_REQUEST);
        }
        if (cause instanceof JdbiException) {
            LOG.warn("The database failed in {}: {}", http.endpoint().path, cause.getMessage());
            return new Refusal(ApiError.BUSY, SECONDS_FOR_THE_DATABASE);
        }
        LOG.error("A fault in {}", http.endpoint().path, cause);
        return new Refusal(ApiError.FAULT);
    }
}
