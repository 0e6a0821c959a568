package tromi.server.rooms;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import tromi.server.Secrets;
import tromi.server.service.Community;
import tromi.server.service.MatchArchive;
import tromi.server.service.PlayedMatch;
import tromi.versus.room.MatchOutcome;

/** An instance's rooms in real time: the threads that run their clock, think for their bots and store their matches. */
public final class LiveRooms implements RoomServices, AutoCloseable {
    /** The strongest take about a thirtieth of a core each, and all share one thread. One address gets half. */
    private static final int MOST_BOTS = 24;
    /** Longer than a game of Tromi. */
    private static final Duration LONGEST_STOP = Duration.ofMinutes(20);

    private static final Duration STORE_RETRY = Duration.ofSeconds(5);
    private static final int STORE_TRIES = 120;
    private static final int WRITES_END_SECONDS = 10;
    private static final Logger LOG = LoggerFactory.getLogger(LiveRooms.class);

    public final Rooms rooms;

    private final MatchArchive matches;
    /** The address of each that plays. */
    private final List<String> bots = new ArrayList<>();

    private final ScheduledExecutorService clock = Executors.newSingleThreadScheduledExecutor();
    private final ExecutorService thinker = Executors.newSingleThreadExecutor();
    private final ScheduledExecutorService writer = Executors.newSingleThreadScheduledExecutor();

    @SuppressWarnings("FutureReturnValueIgnored") // A tick logs its own faults.
    public LiveRooms(Community community) {
        matches = community.matches;
        rooms = new Rooms(this, new CommunityVisitors(community));
        clock.scheduleWithFixedDelay(rooms::tick, 0, Rooms.TICK_MILLIS, TimeUnit.MILLISECONDS);
    }

    @Override
    public long now() {
        return TimeUnit.NANOSECONDS.toMillis(System.nanoTime());
    }

    @Override
    public int newSeed() {
        return Secrets.seed();
    }

    @Override
    public synchronized boolean reserveBots(String address, int count) {
        return count == 0
                || (bots.size() + count <= MOST_BOTS
                        && Collections.frequency(bots, address) + count <= MOST_BOTS / 2
                        && bots.addAll(Collections.nCopies(count, address)));
    }

    @Override
    public synchronized void releaseBots(String address, int count) {
        IntStream.range(0, count).forEach(bot -> bots.remove(address));
    }

    @Override
    public void think(Runnable task) {
        thinker.execute(task);
    }

    @Override
    public void store(PlayedMatch match, Consumer<MatchOutcome> then) {
        String id = Secrets.id();
        writer.execute(() -> store(id, match, then, STORE_TRIES));
    }

    /** Waits for the rounds under way to finish, and for their matches to be stored. */
    @Override
    public void close() {
        rooms.stop();
        long deadline = now() + LONGEST_STOP.toMillis();
        if (rooms.matches() > 0) {
            LOG.info("Waiting for the rounds of {} matches to finish", rooms.matches());
        }
        try {
            while (rooms.matches() > 0 && now() < deadline) {
                Thread.sleep(Rooms.TICK_MILLIS);
            }
            clock.shutdown();
            rooms.closeAll();
            thinker.shutdownNow();
            writer.shutdown();
            writer.awaitTermination(WRITES_END_SECONDS, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    @SuppressWarnings("FutureReturnValueIgnored") // A try logs its own faults.
    private void store(String id, PlayedMatch match, Consumer<MatchOutcome> then, int triesLeft) {
        try {
            then.accept(matches.store(id, match));
        } catch (RuntimeException e) {
            LOG.warn("A match could not be stored, with {} tries left: {}", triesLeft, e.getMessage());
            if (triesLeft > 0 && !writer.isShutdown()) {
                writer.schedule(() -> store(id, match, then, triesLeft - 1), STORE_RETRY.toSeconds(), TimeUnit.SECONDS);
            }
        }
    }
}
