package tromi.versus;

import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import tromi.engine.Events;
import tromi.engine.Game;
import tromi.engine.Lock;
import tromi.engine.SeededRandom;

/** Decides who gets each attack, and where its gap is. A player attacks the others who are still in, each in turn. */
public final class AttackRouter {
    /** Apart from the streams that the engine takes from a seed. */
    private static final int GAP_STREAM = 4;

    private static final int PERCENT = 100;

    private final List<Seat> seats;
    private final int width;
    private final boolean everyLineCounts;
    /** One for each sender, so that all send the same gaps, however their attacks are delayed. */
    private final List<SeededRandom> gaps;

    private final int[] lastTargets;
    /** For each sender, the hundredths of a row that a handicap has left over. */
    private final int[] remainders;

    public AttackRouter(MatchSetup setup, int round) {
        seats = setup.seats();
        width = setup.mode().rules().width();
        everyLineCounts = !setup.isRace()
                && seats.stream().anyMatch(seat -> seat.handicap().percentPerLine() > 0);
        gaps = seats.stream()
                .map(seat -> new SeededRandom(setup.seedOf(round), GAP_STREAM))
                .toList();
        lastTargets = IntStream.range(0, seats.size()).toArray();
        remainders = new int[seats.size()];
    }

    /** The lock of a frame with these {@link Events}, if it is one to {@link #send}. */
    public @Nullable Lock attackIn(Game game, int events) {
        Lock lock = Events.any(events, Events.CLEARED) ? game.lastLock() : null;
        return lock != null && (everyLineCounts || lock.attack().sent() > 0) ? lock : null;
    }

    /** Whose turn it is to be attacked. If nobody is left, it is one who is out. */
    public int targetOf(int from, IntPredicate isIn) {
        for (int step = 1; step <= seats.size(); step++) {
            int to = (lastTargets[from] + step) % seats.size();
            if (to != from && isIn.test(to)) {
                return to;
            }
        }
        return (from + 1) % seats.size();
    }

    /** Null if the handicaps leave less than a row. */
    public @Nullable Delivery send(int from, int to, Lock lock) {
        int hundredths = remainders[from]
                + lock.attack().sent() * seats.get(from).handicap().percentSent()
                + lock.lines() * seats.get(to).handicap().percentPerLine();
        remainders[from] = hundredths % PERCENT;
        if (hundredths < PERCENT) {
            return null;
        }
        lastTargets[from] = to;
        return new Delivery(from, to, hundredths / PERCENT, gaps.get(from).below(width));
    }
}
