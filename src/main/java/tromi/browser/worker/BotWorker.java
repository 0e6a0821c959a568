package tromi.browser.worker;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.browser.Window;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.core.JSObjects;
import org.teavm.jso.core.JSString;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;
import tromi.browser.dom.Dom;
import tromi.browser.dom.Page;
import tromi.browser.dom.Workers;
import tromi.play.jobs.Job;
import tromi.play.jobs.JobAsker;
import tromi.play.jobs.JobQueue;
import tromi.text.Text;

/** A worker for jobs that would cost the page frames. Its script is fetched, and it is started, by the first job. */
public final class BotWorker implements JobAsker {
    /** The script only defines this function, from whose text a worker is started. */
    private static final String FUNCTION = "tromiWorker";

    private static @Nullable String script;

    private final JobQueue queue = new JobQueue(this::send);
    private final String name;
    private Workers.@Nullable Port worker;
    private @Nullable String unsent;

    /** The name is the worker's, as a debugger shows it. */
    public BotWorker(String name) {
        this.name = name;
    }

    @Override
    public <A> void ask(Job<A> job, JobQueue.Listener<A> listener) {
        queue.ask(job, listener);
    }

    public void ignoreAnswer() {
        queue.ignoreAnswer();
    }

    /** Ends the worker, with its job and all that it remembers. The next job starts another. */
    public void stop() {
        stop(null);
    }

    private void stop(@Nullable String reason) {
        if (worker != null) {
            worker.terminate();
        }
        worker = null;
        unsent = null;
        queue.onWorkerGone(reason);
    }

    private void send(String message) {
        if (!isFetched()) {
            unsent = message;
            fetch();
            return;
        }
        if (worker == null) {
            script = script != null
                    ? script
                    : Workers.urlOf(JSArray.of(workerFunction(), JSString.valueOf(FUNCTION + "()")));
            worker = Workers.start(name, script);
            worker.setOnmessage(event -> queue.onReply(event.getDataAsString()));
            worker.setOnerror(event -> stop(Text.of("worker.cannotRun")));
        }
        unsent = null;
        worker.postMessage(JSString.valueOf(message));
    }

    /** A script element needs no CORS headers, which {@code fetch} would in a sandboxed iframe. */
    private void fetch() {
        HTMLElement element = Dom.add(HTMLDocument.current().getHead(), "script", "");
        for (String ending : List.of("load", "error")) {
            element.addEventListener(ending, (Event event) -> {
                if (unsent != null && isFetched()) {
                    send(unsent);
                } else if (unsent != null) {
                    stop(Text.of("worker.notFetched"));
                }
            });
        }
        element.setAttribute("src", Page.element("game-script").getAttribute("data-worker"));
    }

    private static boolean isFetched() {
        return JSObjects.hasProperty(Window.current(), FUNCTION);
    }

    @JSBody(script = "return self.tromiWorker;")
    private static native JSObject workerFunction();
}
