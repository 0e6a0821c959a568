package tromi.server.http;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.github.bucket4j.Bucket;
import io.github.bucket4j.ConsumptionProbe;
import java.time.Duration;
import tromi.leaderboard.api.ApiError;
import tromi.server.Refusal;

/** How often one address or one player may do things. Each instance counts for itself. */
final class RateLimits {
    private static final int MOST_BUCKETS = 100_000;

    /** Those that go by address leave room for a class of 40 behind one. */
    enum Limit {
        CALLS(6000, 1),
        JOINS(120, 60),
        CODES(120, 10),
        SOCKETS(1200, 10),
        NEW_ROOMS(240, 60),
        /** The rest go by player. */
        QUEUE(120, 1),
        TICKETS(300, 10),
        GAMES(300, 10),
        POSTS(30, 60);

        private final int times;
        private final int minutes;

        Limit(int times, int minutes) {
            this.times = times;
            this.minutes = minutes;
        }
    }

    private record Key(Limit limit, String who) {}

    private final Cache<Key, Bucket> buckets = Caffeine.newBuilder()
            .maximumSize(MOST_BUCKETS)
            .expireAfterAccess(Duration.ofHours(1))
            .build();

    void count(Limit limit, String who) {
        Bucket bucket = buckets.get(
                new Key(limit, who),
                key -> Bucket.builder()
                        .addLimit(rule ->
                                rule.capacity(limit.times).refillGreedy(limit.times, Duration.ofMinutes(limit.minutes)))
                        .build());
        ConsumptionProbe probe = bucket.tryConsumeAndReturnRemaining(1);
        if (!probe.isConsumed()) {
            throw new Refusal(
                    ApiError.RATE_LIMITED,
                    (int) Duration.ofNanos(probe.getNanosToWaitForRefill()).toSeconds() + 1);
        }
    }
}
