package tromi.play.jobs;

import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tromi.text.Text;

/**
 * The page's end of the line to a worker. It sends one job at a time, so that quick play builds up no backlog, and
 * passes on only what comes of the job that was asked last.
 */
public final class JobQueue implements JobAsker {
    /** Hears what comes of a job: any amount of progress, then an answer or a failure. */
    public interface Listener<A> {
        void onAnswer(A answer);

        /** The reason is written for the player. Asking again tries again. */
        void onFailure(String reason);

        default void onProgress(double share) {}
    }

    private static final class Request<A> {
        private final Job<A> job;
        private final Listener<A> listener;

        /** Written at once: the replay of a game in play goes on changing. */
        private final String message;

        Request(Job<A> job, Listener<A> listener) {
            this.job = job;
            this.listener = listener;
            message = job.write().toString();
        }

        void deliver(Reply reply) {
            switch (reply.kind()) {
                case PROGRESS -> listener.onProgress(reply.value().asDouble());
                case ANSWER -> listener.onAnswer(job.readAnswer(reply.value()));
                case FAILURE ->
                    listener.onFailure(
                            Text.of("worker.failed", "detail", reply.value().asString()));
            }
        }
    }

    private final Consumer<String> send;
    private @Nullable Request<?> running;
    private @Nullable Request<?> wanted;

    public JobQueue(Consumer<String> send) {
        this.send = send;
    }

    @Override
    public <A> void ask(Job<A> job, Listener<A> listener) {
        wanted = new Request<>(job, listener);
        sendIfFree();
    }

    /** Nothing more is heard of the jobs asked so far, though the worker finishes the one that it has. */
    public void ignoreAnswer() {
        wanted = null;
    }

    public void onReply(String message) {
        Reply reply = Reply.read(message);
        Request<?> answered = Objects.equals(running, wanted) ? wanted : null;
        if (reply.kind() != Reply.Kind.PROGRESS) {
            running = null;
            wanted = answered == null ? wanted : null;
            sendIfFree();
        }
        if (answered != null) {
            answered.deliver(reply);
        }
    }

    /** The worker is gone, with its job. Unless the reason is null, whoever waits is told it. */
    public void onWorkerGone(@Nullable String reason) {
        Request<?> waiting = wanted;
        running = null;
        wanted = null;
        if (waiting != null && reason != null) {
            waiting.listener.onFailure(reason);
        }
    }

    private void sendIfFree() {
        if (running == null && wanted != null) {
            running = wanted;
            send.accept(wanted.message);
        }
    }
}
