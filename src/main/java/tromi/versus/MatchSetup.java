package tromi.versus;

import java.util.List;
import java.util.stream.IntStream;
import tromi.engine.SeededRandom;
import tromi.replay.Assist;
import tromi.replay.Recording;
import tromi.replay.SeedSource;
import tromi.replay.Setup;
import tromi.rules.Mode;

/**
 * All that decides a match but its buttons.
 *
 * @param firstTo the rounds that win it
 */
public record MatchSetup(Mode mode, int seed, int firstTo, List<Seat> seats) {
    public static final int MOST_TO_WIN = 15;
    public static final int MOST_SEATS = 8;

    /** Rounds count from 0. All players of one get the same pieces. */
    public int seedOf(int round) {
        return round == 0 ? seed : SeededRandom.scramble(seed + round * SeededRandom.GOLDEN_RATIO) >>> 1;
    }

    /** Without attack, all play on their own, and the best game wins. */
    public boolean isRace() {
        return mode.rules().attack() == null;
    }

    /** One for each seat. */
    public List<Recording> newGames(int round) {
        return IntStream.range(0, seats.size())
                .mapToObj(seat -> new Recording("round-" + (round + 1) + "-" + (seat + 1), gameOf(round, seat)))
                .toList();
    }

    private Setup gameOf(int round, int seat) {
        Setup setup = Setup.fresh(
                mode, seedOf(round), SeedSource.CHOSEN, seats.get(seat).handling());
        return seats.get(seat).bot() == null ? setup : setup.with(Assist.BOT);
    }
}
