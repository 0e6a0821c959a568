package tromi.versus;

import java.util.List;
import tromi.rules.json.FormatException;
import tromi.text.Message;

/**
 * A match that can be played again. It may be unfinished.
 *
 * @param time when its last frame was played, in milliseconds since 1970
 * @param takenOver whether it began as another match's replay
 */
public record MatchReplay(String id, long time, MatchSetup setup, List<RoundLog> rounds, boolean takenOver) {
    /** Plays it to its end, from where it can go on. Refuses it if that is not what it claims. */
    public Match verified() {
        return upTo(rounds.size(), setup);
    }

    /**
     * The match as it stood after so many frames of a round, counted from 0, to be played on by these seats. Each must
     * have the handling and the handicap of the one that it replaces.
     */
    public Match cutAt(int round, int frames, List<Seat> seats) {
        Match match = upTo(round, new MatchSetup(setup.mode(), setup.seed(), setup.firstTo(), seats));
        rounds.get(round).play(round == 0 ? match.round() : match.nextRound(), frames);
        return match;
    }

    private Match upTo(int count, MatchSetup played) {
        Match match = new Match(played);
        for (int round = 0; round < count; round++) {
            if (round > 0 && (match.isOver() || !match.round().isOver())) {
                throw new FormatException(Message.of("error.match.extraRound", "number", round + 1));
            }
            try {
                rounds.get(round).playAndCheck(round == 0 ? match.round() : match.nextRound());
            } catch (FormatException e) {
                throw e.in(Message.of("error.place.round", "number", round + 1));
            }
        }
        return match;
    }
}
