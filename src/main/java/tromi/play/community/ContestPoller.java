package tromi.play.community;

import java.util.function.LongSupplier;
import tromi.leaderboard.api.BoardSlice;
import tromi.leaderboard.api.Contest;

/** Keeps a contest and a page of its standings fresh, with one request at a time, until they are final. */
public final class ContestPoller {
    static final int MILLIS_BETWEEN = 5000;
    static final int MILLIS_AFTER_A_FAILURE = 15_000;

    /** A game that arrived in the last moment may still be waiting for its check. */
    static final int MILLIS_UNTIL_FINAL = 30_000;

    /** Hears how each round went. */
    public interface Listener {
        void onStandings(Contest contest, BoardSlice standings);

        void onFailure(Failure failure);
    }

    private final ServerApi api;
    private final LongSupplier clock;
    private final BoardQuery query;
    private final String ownName;
    private final Listener listener;
    private long serverAhead;
    private long nextRound;
    private boolean asking;
    private boolean stopped;

    /** The clock is this device's, and may be wrong. The name may be empty. */
    public ContestPoller(ServerApi api, LongSupplier clock, BoardQuery query, String ownName, Listener listener) {
        this.api = api;
        this.clock = clock;
        this.query = query;
        this.ownName = ownName;
        this.listener = listener;
    }

    /** By the server's clock. */
    public long now() {
        return clock.getAsLong() + serverAhead;
    }

    /** Asks the server, if that is due. To be called about once a second, while the standings can be seen. */
    public void tick() {
        if (!stopped && !asking && clock.getAsLong() >= nextRound) {
            asking = true;
            api.get(
                    "contests/" + ServerApi.encode(query.board().subject()),
                    Contest::read,
                    this::onContest,
                    this::onFailure);
        }
    }

    /** The listener hears nothing more. */
    public void stop() {
        stopped = true;
    }

    private void onContest(Contest contest) {
        serverAhead = contest.now() - clock.getAsLong();
        if (!stopped) {
            api.get(
                    query.path(ownName),
                    BoardSlice::read,
                    standings -> onStandings(contest, standings),
                    this::onFailure);
        }
    }

    private void onStandings(Contest contest, BoardSlice standings) {
        if (!stopped) {
            waitFor(MILLIS_BETWEEN);
            stopped = contest.now() >= contest.rules().ends() + MILLIS_UNTIL_FINAL;
            listener.onStandings(contest, standings);
        }
    }

    private void onFailure(Failure failure) {
        if (!stopped) {
            waitFor(Math.max(MILLIS_AFTER_A_FAILURE, failure.secondsToWait() * 1000L));
            stopped = !failure.isPassing();
            listener.onFailure(failure);
        }
    }

    private void waitFor(long millis) {
        asking = false;
        nextRound = clock.getAsLong() + millis;
    }
}
