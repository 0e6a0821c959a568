package tromi.versus;

import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import tromi.engine.Lock;
import tromi.engine.SeededRandom;

/** Decides who gets each attack, and where its gap is. A player attacks the others who are still in, each in turn. */
public final class AttackRouter {
    /** Apart from the streams that the engine takes from a seed. */
    private static final int GAP_STREAM = 4;

    private static final int PERCENT = 100;

    private final List<Seat> seats;
    private final int width;
    /** One for each receiver, so that all get the same gaps in the same order. */
    private final List<SeededRandom> gaps;

    private final int[] lastTargets;
    /** For each sender, the hundredths of a row that a handicap has left over. */
    private final int[] remainders;

    public AttackRouter(MatchSetup setup, int round) {
        seats = setup.seats();
        width = setup.mode().rules().width();
        gaps = seats.stream()
                .map(seat -> new SeededRandom(setup.seedOf(round), GAP_STREAM))
                .toList();
        lastTargets = IntStream.range(0, seats.size()).toArray();
        remainders = new int[seats.size()];
    }

    /** Null if this lock sends nothing, or nobody is left to get it. */
    public @Nullable Delivery route(int from, Lock lock, IntPredicate isIn) {
        for (int step = 1; step <= seats.size(); step++) {
            int to = (lastTargets[from] + step) % seats.size();
            if (to != from && isIn.test(to)) {
                return send(from, to, lock);
            }
        }
        return null;
    }

    private @Nullable Delivery send(int from, int to, Lock lock) {
        int hundredths = remainders[from]
                + lock.attack().sent() * seats.get(from).handicap().percentSent()
                + lock.lines() * seats.get(to).handicap().percentPerLine();
        remainders[from] = hundredths % PERCENT;
        if (hundredths < PERCENT) {
            return null;
        }
        lastTargets[from] = to;
        return new Delivery(from, to, hundredths / PERCENT, gaps.get(to).below(width));
    }
}
