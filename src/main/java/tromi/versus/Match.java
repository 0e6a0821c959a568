package tromi.versus;

import java.util.ArrayList;
import java.util.List;

/** Rounds, until a player has won enough of them. */
public final class Match {
    /** With draws. */
    public static final int MOST_ROUNDS = 120;

    private final MatchSetup setup;
    private final List<Round> rounds = new ArrayList<>();

    /** With its first round about to begin. */
    public Match(MatchSetup setup) {
        this.setup = setup;
        rounds.add(new Round(setup, 0));
    }

    public MatchSetup setup() {
        return setup;
    }

    public List<Round> rounds() {
        return rounds;
    }

    /** The one in play, or the last. */
    public Round round() {
        return rounds.get(rounds.size() - 1);
    }

    /** Once a round is over and the match is not. */
    public Round nextRound() {
        if (!round().isOver() || isOver()) {
            throw new IllegalStateException("No round is due");
        }
        rounds.add(new Round(setup, rounds.size()));
        return round();
    }

    public int wins(int seat) {
        return (int) rounds.stream().filter(round -> round.winner() == seat).count();
    }

    /** {@link Round#NOBODY} until there is one. */
    public int winner() {
        int last = round().winner();
        return last != Round.NOBODY && wins(last) == setup.firstTo() ? last : Round.NOBODY;
    }

    public boolean isOver() {
        return winner() != Round.NOBODY || (rounds.size() == MOST_ROUNDS && round().isOver());
    }

    /** The match so far. It is good only until the next step. */
    public MatchReplay replay(String id, long time, boolean takenOver) {
        return new MatchReplay(id, time, setup, rounds.stream().map(Round::log).toList(), takenOver);
    }
}
