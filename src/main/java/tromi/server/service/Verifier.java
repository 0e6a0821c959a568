package tromi.server.service;

import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import tromi.engine.Game;
import tromi.leaderboard.Copies;
import tromi.leaderboard.api.ApiError;
import tromi.replay.Replay;
import tromi.rules.json.FormatException;
import tromi.server.Refusal;
import tromi.server.Sha256;
import tromi.text.Message;

/** Plays replays through, a bounded number at a time. Long ones have a lane of their own, so they delay no others. */
public final class Verifier implements AutoCloseable {
    private static final int LONG_GAME = 30 * 60 * Game.FRAMES_PER_SECOND;
    /** With the long ones, well under the web server's threads, each of which waits for its replay. */
    private static final int MOST_WAITING = 48;

    private static final int MOST_LONG_WAITING = 4;
    private static final int SECONDS_TO_WAIT = 5;

    /** A replay that is what it claims, and is over. Copies of it have the same fingerprint. */
    public record Verified(Replay replay, String fingerprint) {}

    private final ExecutorService usual;
    private final ExecutorService slow;

    public Verifier() {
        this(lane(Runtime.getRuntime().availableProcessors(), MOST_WAITING), lane(1, MOST_LONG_WAITING));
    }

    Verifier(ExecutorService usual, ExecutorService slow) {
        this.usual = usual;
        this.slow = slow;
    }

    static ExecutorService lane(int threads, int waiting) {
        return new ThreadPoolExecutor(threads, threads, 0, TimeUnit.SECONDS, new ArrayBlockingQueue<>(waiting));
    }

    public Verified verify(Replay replay) {
        try {
            return CompletableFuture.supplyAsync(
                            () -> check(replay), replay.claim().frames() > LONG_GAME ? slow : usual)
                    .join();
        } catch (RejectedExecutionException full) {
            throw new Refusal(ApiError.BUSY, SECONDS_TO_WAIT);
        } catch (CompletionException e) {
            throw e.getCause() instanceof FormatException bad ? new Refusal(ApiError.BAD_REPLAY, bad.problem()) : e;
        }
    }

    /** On this thread. Throws {@link FormatException}. */
    public static Verified check(Replay replay) {
        if (!replay.verified().isOver()) {
            throw new FormatException(Message.of("error.replayFile.unfinished"));
        }
        return new Verified(replay, Sha256.nameOf(Copies.identityOf(replay)));
    }

    @Override
    public void close() {
        usual.shutdown();
        slow.shutdown();
    }
}
