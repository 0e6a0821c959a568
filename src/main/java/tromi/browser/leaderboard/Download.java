package tromi.browser.leaderboard;

import java.util.function.Consumer;
import org.teavm.jso.JSClass;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;
import org.teavm.jso.browser.Navigator;
import org.teavm.jso.browser.Window;
import org.teavm.jso.core.JSPromise;
import org.teavm.jso.json.JSON;
import org.teavm.jso.streams.ReadableStream;
import tromi.browser.dom.Promises;
import tromi.browser.dom.WebAddress;
import tromi.browser.files.ByteStream;
import tromi.rules.json.FileKind;
import tromi.rules.json.FormatException;
import tromi.text.Message;

/** Fetches one file of a leaderboard: with no credentials, within a time, and no more of it than its kind may have. */
final class Download {
    private static final int MOST_SECONDS = 20;
    private static final int NOT_FOUND = 404;
    private static final String OPTIONS =
            "{\"credentials\":\"omit\",\"referrerPolicy\":\"no-referrer\",\"cache\":\"no-cache\"}";

    private final Aborter aborter = new Aborter();

    private final FileKind kind;
    private final Consumer<String> reader;
    private final Consumer<Message> onFailure;
    private int timer;

    private boolean over;

    /** The reader may refuse the text with a {@link FormatException}. */
    Download(FileKind kind, Consumer<String> reader, Consumer<Message> onFailure) {
        this.kind = kind;
        this.reader = reader;
        this.onFailure = onFailure;
    }

    void start(WebAddress address) {
        timer = Window.setTimeout(
                () -> fail(Message.of("boardScreen.tooSlow", "seconds", MOST_SECONDS)), MOST_SECONDS * 1000);
        Promises.await(fetch(address, (Options) JSON.parse(OPTIONS)), this::onResponse, reason -> explain(address));
    }

    /** Neither listener runs after this. Says whether it was still under way. */
    boolean cancel() {
        boolean underWay = !over;
        over = true;
        Window.clearTimeout(timer);
        aborter.abort();
        return underWay;
    }

    private JSPromise<Response> fetch(WebAddress address, Options options) {
        options.setSignal(aborter.getSignal());
        return ((Fetching) Window.current()).fetch(address.getHref(), options);
    }

    /** A browser does not say why a fetch failed. If one that asks to read nothing gets through, it was CORS. */
    private void explain(WebAddress address) {
        if (!Navigator.isOnline()) {
            fail(Message.of("boardScreen.offline"));
            return;
        }
        Options unread = (Options) JSON.parse(OPTIONS);
        unread.setMode("no-cors");
        Promises.await(
                fetch(address, unread),
                answer -> fail(Message.of("boardScreen.notShared", "host", address.getHost())),
                reason -> fail(Message.of("boardScreen.unreachable", "host", address.getHost())));
    }

    private void onResponse(Response response) {
        if (response.getStatus() == NOT_FOUND) {
            fail(Message.of("boardScreen.notFound"));
        } else if (response.getStatus() != 200) {
            fail(Message.of("boardScreen.httpError", "status", response.getStatus()));
        } else {
            new ByteStream(kind, Message.of("boardScreen.interrupted"), this::fail)
                    .readText(response.getBody(), this::onText);
        }
    }

    private void onText(String text) {
        if (cancel()) {
            try {
                reader.accept(text);
            } catch (FormatException e) {
                onFailure.accept(e.problem());
            }
        }
    }

    private void fail(Message problem) {
        if (cancel()) {
            onFailure.accept(problem);
        }
    }

    private interface Fetching extends JSObject {
        JSPromise<Response> fetch(String address, Options options);
    }

    private interface Options extends JSObject {
        @JSProperty
        void setSignal(JSObject signal);

        @JSProperty
        void setMode(String mode);
    }

    private interface Response extends JSObject {
        @JSProperty
        int getStatus();

        @JSProperty
        ReadableStream getBody();
    }

    @JSClass(name = "AbortController")
    private static final class Aborter implements JSObject {
        Aborter() {}

        @JSProperty
        native JSObject getSignal();

        native void abort();
    }
}
