package tromi.versus;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tromi.bot.attack.AttackSearch;
import tromi.bot.attack.Feature;
import tromi.engine.Game;
import tromi.engine.SeededRandom;

/**
 * Tunes the weights of {@link Feature} by self-play. In each round two bots meet whose weights are nudged opposite ways
 * at random, and the weights move toward the one that did better. The same seed gives the same weights on any machine.
 */
public final class Tuning {
    /** Rounds that are played with the same weights, and so on several cores. */
    public static final int BATCH = 8;

    private static final int STREAM = 32;
    /** Far from the seeds that figures are measured on. */
    private static final int FIRST_SEED = 1_000_000;

    private static final int DEPTH = 5;
    private static final int WIDTH = 10;
    private static final BotPace PACE = BotLevel.UNBEATABLE.pace();
    private static final int MOST_FRAMES = 150 * PACE.framesPerPiece();
    /** Outlasting the other counts as much as earning so many rows more. */
    private static final int ROWS_FOR_A_WIN = 12;

    private static final double NUDGE_SHARE = 0.25;
    private static final double LEAST_NUDGE = 3;
    /** Of a nudge, for each row of lead. */
    private static final double FIRST_RATE = 0.008;

    private final SeededRandom random;
    private final double[] weights =
            Arrays.stream(Feature.tunedWeights()).asDoubleStream().toArray();
    /** Fixed, so that a weight can pass through 0. */
    private final double[] nudges = Arrays.stream(weights)
            .map(weight -> LEAST_NUDGE + NUDGE_SHARE * Math.abs(weight))
            .toArray();

    private final int batches;
    private int played;

    public Tuning(int seed, int rounds) {
        random = new SeededRandom(seed, STREAM);
        batches = (rounds + BATCH - 1) / BATCH;
    }

    public boolean isDone() {
        return played == batches;
    }

    /** Returns the rows that the bots earned for each piece. */
    public double playBatch() {
        List<int[]> signs = Stream.generate(() -> IntStream.range(0, weights.length)
                        .map(place -> 2 * random.below(2) - 1)
                        .toArray())
                .limit(BATCH)
                .toList();
        int firstSeed = FIRST_SEED + random.below(FIRST_SEED);
        List<Round> rounds = IntStream.range(0, BATCH)
                .parallel()
                .mapToObj(place -> BotRounds.duel(
                        firstSeed + place,
                        PACE,
                        nudged(signs.get(place), 1),
                        nudged(signs.get(place), -1),
                        MOST_FRAMES))
                .toList();
        double rate = FIRST_RATE * (batches - played++) / batches;
        for (int place = 0; place < BATCH; place++) {
            int lead = meritOf(rounds.get(place), 0) - meritOf(rounds.get(place), 1);
            for (int feature = 0; feature < weights.length; feature++) {
                weights[feature] += rate * lead * signs.get(place)[feature] * nudges[feature];
            }
        }
        List<Game> games = rounds.stream()
                .flatMap(round -> Stream.of(round.game(0), round.game(1)))
                .toList();
        return (double) games.stream()
                        .mapToInt(game -> game.attackCounts().earned())
                        .sum()
                / games.stream().mapToInt(Game::placed).sum();
    }

    public int weightOf(Feature feature) {
        return (int) Math.rint(weights[feature.ordinal()]);
    }

    private static int meritOf(Round round, int seat) {
        return round.game(seat).attackCounts().earned() + (round.winner() == seat ? ROWS_FOR_A_WIN : 0);
    }

    private BotStyle nudged(int[] signs, int way) {
        int[] nudged = IntStream.range(0, weights.length)
                .map(feature -> (int) Math.rint(weights[feature] + way * signs[feature] * nudges[feature]))
                .toArray();
        return BotStyle.perfect(mode -> new AttackSearch(mode, nudged, DEPTH, WIDTH));
    }
}
