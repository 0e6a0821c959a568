package tromi.browser.community;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;
import org.teavm.jso.core.JSPromise;
import org.teavm.jso.json.JSON;
import org.teavm.jso.streams.ReadableStream;
import tromi.browser.dom.Promises;
import tromi.browser.files.ByteStream;
import tromi.play.community.Transport;
import tromi.rules.json.FileKind;
import tromi.text.Message;

/** HTTP by the browser's {@code fetch}. */
final class FetchTransport implements Transport {
    private static final int MOST_MILLIS = 20_000;
    /** A long game must get through a slow uplink too: this allows for 5 kB a second. */
    private static final int SENT_PER_MILLI = 5;
    /** The largest answer is a replay. */
    private static final FileKind ANSWER = new FileKind("replay", 1, 2000);

    private static final int NO_CONTENT = 204;

    @Override
    public void send(String method, String address, String token, String body, Consumer<Reply> then) {
        JsonObject headers = Json.object();
        JsonObject options = Json.object()
                .add("method", method)
                .add("headers", headers)
                .add("credentials", "omit")
                .add("redirect", "error")
                .add("referrerPolicy", "no-referrer")
                .add("cache", "no-store");
        if (!token.isEmpty()) {
            headers.add("Authorization", "Bearer " + token);
        }
        if (!body.isEmpty()) {
            headers.add("Content-Type", "application/json");
            options.add("body", body);
        }
        Promises.await(
                fetch(address, JSON.parse(options.toString()), MOST_MILLIS + body.length() / SENT_PER_MILLI),
                response -> read(response, then),
                reason -> then.accept(Reply.NONE));
    }

    private static void read(Response response, Consumer<Reply> then) {
        String wait = Objects.requireNonNullElse(response.getHeaders().get("Retry-After"), "");
        int seconds = wait.matches("[0-9]{1,6}") ? Integer.parseInt(wait) : 0;
        if (response.getStatus() == NO_CONTENT) {
            then.accept(new Reply(NO_CONTENT, "", 0));
        } else {
            new ByteStream(ANSWER, Message.of("community.unreachable"), problem -> then.accept(Reply.NONE))
                    .readText(response.getBody(), text -> then.accept(new Reply(response.getStatus(), text, seconds)));
        }
    }

    @JSBody(
            params = {"address", "options", "millis"},
            script = "options.signal = AbortSignal.timeout(millis); return fetch(address, options);")
    private static native JSPromise<Response> fetch(String address, JSObject options, int millis);

    private interface Response extends JSObject {
        @JSProperty
        int getStatus();

        @JSProperty
        Headers getHeaders();

        @JSProperty
        ReadableStream getBody();
    }

    private interface Headers extends JSObject {
        @Nullable
        String get(String name);
    }
}
