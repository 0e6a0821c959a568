package tromi.server.rooms;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.PriorityQueue;
import java.util.Random;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import tromi.server.service.PlayedMatch;
import tromi.versus.Match;
import tromi.versus.MatchFile;
import tromi.versus.MatchReplay;
import tromi.versus.room.Hello;
import tromi.versus.room.MatchOutcome;

/** Rooms and pages on one simulated clock, so that hours of play take seconds and every run is the same. */
final class SimulatedServer implements RoomServices, VisitorLookup {
    private record Event(double time, int order, Runnable action) {}

    final Random random;
    final Rooms rooms = new Rooms(this, this);
    final List<PlayedMatch> stored = new ArrayList<>();
    int freeBots = 8;
    List<String> paired = List.of();

    private final PriorityQueue<Event> events =
            new PriorityQueue<>(Comparator.comparingDouble(Event::time).thenComparingInt(Event::order));
    private double time;
    private int order;

    SimulatedServer(int seed) {
        random = new Random(seed * 7919L);
        every(Rooms.TICK_MILLIS, rooms::tick);
    }

    double time() {
        return time;
    }

    void at(double when, Runnable action) {
        events.add(new Event(Math.max(time, when), order++, action));
    }

    void every(double millis, Runnable action) {
        at(time + millis, () -> {
            action.run();
            every(millis, action);
        });
    }

    void pass(double millis) {
        double end = time + millis;
        while (events.peek().time() <= end) {
            Event next = events.remove();
            time = next.time();
            next.action().run();
        }
        time = end;
    }

    /** Fails if that takes over an hour. */
    void runUntil(BooleanSupplier done) {
        double deadline = time + 3_600_000;
        while (!done.getAsBoolean()) {
            assertThat(time).as("time without it").isLessThan(deadline);
            pass(100);
        }
    }

    /** The latest match, through its file, as {@code verify} reads it. */
    Match verified() {
        PlayedMatch match = stored.get(stored.size() - 1);
        return MatchFile.parse(MatchFile.write(new MatchReplay("id", 0, match.setup(), match.rounds(), false))
                        .toString())
                .verified();
    }

    @Override
    public long now() {
        return (long) time;
    }

    @Override
    public int newSeed() {
        return random.nextInt() >>> 1;
    }

    @Override
    public boolean reserveBots(String address, int count) {
        boolean free = count <= freeBots;
        freeBots -= free ? count : 0;
        return free;
    }

    @Override
    public void releaseBots(String address, int count) {
        freeBots += count;
    }

    @Override
    public void think(Runnable task) {
        at(time + 10, task);
    }

    @Override
    public void store(PlayedMatch match, Consumer<MatchOutcome> then) {
        stored.add(match);
        at(time + 10, () -> then.accept(match.outcome().stored("stored", List.of(), List.of())));
    }

    /** A token is its player's id. */
    @Override
    public Visitor identify(Hello hello) {
        return new Visitor(hello.name(), hello.name().toLowerCase(Locale.ROOT), hello.token(), 0);
    }

    @Override
    public List<String> claimPair(String room, Visitor visitor) {
        return paired.contains(visitor.playerId()) ? paired : List.of();
    }
}
