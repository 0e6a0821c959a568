package tromi.browser.bridge;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;
import org.teavm.jso.browser.Window;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.core.JSObjects;
import org.teavm.jso.core.JSString;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;
import tromi.browser.dom.Dom;
import tromi.browser.dom.Workers;

/**
 * A line to a worker that runs the third script, {@code browser.thinker}, so that thinking never costs the page a
 * frame. The script is fetched, and the worker started, by the first question. Only text crosses.
 */
public final class Thinker {
    // The first character of a message from the worker.
    public static final char PROGRESS = 'P';
    public static final char ANSWER = 'A';
    public static final char FAILURE = 'F';

    private static final String SCRIPT = "thinker";

    /** Hears what comes of a question: any amount of progress, then an answer or a failure. */
    public interface Listener {
        void onAnswer(String answer);

        default void onProgress(String progress) {}

        /** The reason is written for the player. Asking again tries again. */
        default void onFailure(String reason) {}
    }

    private final String name;
    private Workers.@Nullable Port worker;
    private @Nullable Listener listener;
    private String question = "";
    private boolean fetching;
    private int unanswered;

    /** The name is the worker's, as a debugger shows it. */
    public Thinker(String name) {
        this.name = name;
    }

    /** Asks one of the thinker's jobs. Nothing more is heard of an earlier question, though the worker finishes it. */
    public void ask(String job, String text, Listener itsListener) {
        listener = itsListener;
        question = job + "\n" + text;
        if (JSObjects.hasProperty(Window.current(), SCRIPT)) {
            send();
        } else if (!fetching) {
            fetch();
        }
    }

    /** Ends the worker, with its work and all that its jobs remember. The next question starts another. */
    public void cancel() {
        if (worker != null) {
            worker.terminate();
        }
        worker = null;
        listener = null;
        unanswered = 0;
    }

    /** A script element needs no CORS headers, which {@code fetch} would in a sandboxed iframe. */
    private void fetch() {
        fetching = true;
        HTMLElement script = Dom.add(HTMLDocument.current().getHead(), "script", "");
        for (String ending : List.of("load", "error")) {
            script.addEventListener(ending, (Event event) -> onFetched());
        }
        script.setAttribute("src", Dom.byId("game-script").getAttribute("data-thinker"));
    }

    private void onFetched() {
        fetching = false;
        if (!JSObjects.hasProperty(Window.current(), SCRIPT)) {
            fail("The bot could not be fetched. Check the connection and try again.");
        } else if (listener != null && unanswered == 0) {
            send();
        }
    }

    private void send() {
        if (worker == null) {
            JSObject function = ((Loaded) Window.current()).getThinker();
            worker = Workers.start(name, JSArray.of(function, JSString.valueOf(SCRIPT + "()")));
            worker.setOnmessage(event -> onMessage(event.getDataAsString()));
            worker.setOnerror(event -> fail("The bot cannot run in this browser."));
        }
        unanswered++;
        worker.postMessage(JSString.valueOf(question));
    }

    private void onMessage(String message) {
        boolean latest = unanswered == 1;
        char kind = message.charAt(0);
        unanswered -= kind == PROGRESS ? 0 : 1;
        if (latest && listener != null) {
            String text = message.substring(1);
            switch (kind) {
                case PROGRESS -> listener.onProgress(text);
                case ANSWER -> listener.onAnswer(text);
                default -> fail(text);
            }
        }
    }

    private void fail(String reason) {
        Listener waiting = listener;
        cancel();
        if (waiting != null) {
            waiting.onFailure(reason);
        }
    }

    private interface Loaded extends JSObject {
        @JSProperty
        JSObject getThinker();
    }
}
