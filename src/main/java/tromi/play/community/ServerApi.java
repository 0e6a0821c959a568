package tromi.play.community;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tromi.rules.json.FormatException;
import tromi.rules.json.JsonReader;

/**
 * Calls one community server, as one player or as nobody. Paths are below {@code api/v1/}. Exactly one of a call's two
 * listeners runs.
 *
 * @param address of the server's root, ending in a slash
 * @param token empty for nobody
 */
public record ServerApi(String address, Transport transport, String token) {
    public ServerApi withToken(String other) {
        return new ServerApi(address, transport, other);
    }

    public <T> void get(
            String path, Function<JsonReader, T> reader, Consumer<T> onAnswer, Consumer<Failure> onFailure) {
        transport.send("GET", addressOf(path), token, "", reply -> deliver(reply, reader, onAnswer, onFailure));
    }

    public <T> void post(
            String path,
            JsonObject body,
            Function<JsonReader, T> reader,
            Consumer<T> onAnswer,
            Consumer<Failure> onFailure) {
        transport.send(
                "POST", addressOf(path), token, body.toString(), reply -> deliver(reply, reader, onAnswer, onFailure));
    }

    public void delete(String path, Runnable onDone, Consumer<Failure> onFailure) {
        transport.send(
                "DELETE",
                addressOf(path),
                token,
                "",
                reply -> deliver(reply, json -> json, json -> onDone.run(), onFailure));
    }

    /** The rows of a QR picture of an address. The listener does not run if that fails. */
    public void getQr(String text, Consumer<List<String>> onRows) {
        get("qr?text=" + encode(text), json -> json.texts("qr"), onRows, failure -> {});
    }

    public String addressOf(String path) {
        return address + "api/v1/" + path;
    }

    /** For text that goes into a path or a query. */
    public static String encode(String text) {
        return URLEncoder.encode(text, StandardCharsets.UTF_8);
    }

    /** Without the token. */
    @Override
    public String toString() {
        return address;
    }

    private static <T> void deliver(
            Transport.Reply reply, Function<JsonReader, T> reader, Consumer<T> onAnswer, Consumer<Failure> onFailure) {
        T answer = reply.status() / 100 == 2 ? read(reply, reader) : null;
        if (answer == null) {
            onFailure.accept(Failure.of(reply));
        } else {
            onAnswer.accept(answer);
        }
    }

    /** Null if it is not what was asked for, as from a hotel's login page. */
    private static <T> @Nullable T read(Transport.Reply reply, Function<JsonReader, T> reader) {
        try {
            return reader.apply(new JsonReader(reply.status() == 204 ? Json.object() : JsonReader.parse(reply.body())));
        } catch (FormatException unreadable) {
            return null;
        }
    }
}
