package tromi.server.rig;

import static org.assertj.core.api.Assertions.assertThat;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import tromi.leaderboard.api.BoardSlice;
import tromi.leaderboard.api.Membership;
import tromi.leaderboard.api.Ticket;
import tromi.replay.Replay;
import tromi.replay.ReplayFile;
import tromi.rules.json.JsonReader;

/** Calls a community's instances in turn, as one player or as nobody, from an address of its own behind a proxy. */
public final class ApiClient {
    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private static final AtomicInteger CLIENTS = new AtomicInteger();

    /** What a server said. */
    public record Answer(HttpResponse<String> response) {
        public int status() {
            return response.statusCode();
        }

        public JsonReader json() {
            return new JsonReader(Json.parse(response.body()));
        }

        /** Fails unless the call succeeded. */
        public JsonReader ok() {
            assertThat(status()).as(response.body()).isBetween(200, 204);
            return status() == 204 ? new JsonReader(Json.object()) : json();
        }

        /** Such as {@code 409 copy}. */
        public String outcome() {
            return status() + (status() < 400 ? "" : " " + json().text("error"));
        }
    }

    private final List<String> servers;
    private final int number = CLIENTS.incrementAndGet();
    private final AtomicInteger calls = new AtomicInteger(number);
    private Membership membership = new Membership("", "", "");

    /** Each address ends in a slash. */
    public ApiClient(List<String> servers) {
        this.servers = servers;
    }

    public ApiClient join(String name) {
        return with(
                Membership.read(post("players", Json.object().add("name", name)).ok()));
    }

    public ApiClient with(Membership given) {
        membership = given;
        return this;
    }

    public Membership membership() {
        return membership;
    }

    /** A path with no slash before it is below {@code /api/v1}. */
    public Answer get(String path) {
        return send("GET", path, HttpRequest.BodyPublishers.noBody());
    }

    public Answer delete(String path) {
        return send("DELETE", path, HttpRequest.BodyPublishers.noBody());
    }

    public Answer post(String path, Object body) {
        return send("POST", path, HttpRequest.BodyPublishers.ofString(body.toString()));
    }

    public Ticket ticket(JsonObject wanted) {
        return Ticket.read(post("tickets", wanted).ok());
    }

    /** The ticket may be null. */
    public Answer submit(Replay replay, Ticket ticket) {
        JsonObject body = Json.object().add("replay", fileOf(replay));
        return post("games", ticket == null ? body : body.add("ticket", ticket.id()));
    }

    /** Racing clients share a replay, which encodes its inputs when first asked and is not safe for threads. */
    private static synchronized JsonObject fileOf(Replay replay) {
        return ReplayFile.write(replay);
    }

    public BoardSlice board(String idAndQuery) {
        return BoardSlice.read(get("boards/" + idAndQuery).ok());
    }

    public Answer send(String method, String path, HttpRequest.BodyPublisher body) {
        String server = servers.get(calls.incrementAndGet() % servers.size());
        HttpRequest.Builder request = HttpRequest.newBuilder(
                        URI.create(server + (path.startsWith("/") ? path.substring(1) : "api/v1/" + path)))
                .timeout(Duration.ofSeconds(30))
                .header(
                        "X-Forwarded-For",
                        "10." + (number >> 16 & 255) + "." + (number >> 8 & 255) + "." + (number & 255))
                .method(method, body);
        if (!membership.token().isEmpty()) {
            request.header("Authorization", "Bearer " + membership.token());
        }
        try {
            return new Answer(HTTP.send(request.build(), HttpResponse.BodyHandlers.ofString()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }
}
