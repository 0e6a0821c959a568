package tromi.cli;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.IntFunction;
import tromi.rules.json.FormatException;

/** Runs numbered jobs on all cores and hands over their results in order, with only a few in memory at once. */
final class InOrder {
    private static final int JOBS_AHEAD_PER_CORE = 8;

    private InOrder() {}

    /** Takes results on the calling thread. */
    interface Taker<T> {
        void take(T result) throws IOException;
    }

    static <T> void run(int jobs, IntFunction<T> job, Taker<T> taker) throws IOException {
        int cores = Runtime.getRuntime().availableProcessors();
        ExecutorService pool = Executors.newFixedThreadPool(cores);
        try {
            Deque<CompletableFuture<T>> started = new ArrayDeque<>();
            for (int next = 0; next < jobs || !started.isEmpty(); ) {
                if (next < jobs && started.size() < cores * JOBS_AHEAD_PER_CORE) {
                    int number = next++;
                    started.add(CompletableFuture.supplyAsync(() -> job.apply(number), pool));
                } else {
                    taker.take(started.remove().join());
                }
            }
        } catch (CompletionException e) {
            // A job's refusal of its input is a message for the user, as it would be on this thread.
            throw e.getCause() instanceof FormatException refusal ? refusal : e;
        } finally {
            pool.shutdownNow();
        }
    }
}
