package tromi.versus;

import java.util.List;
import java.util.stream.Stream;
import tromi.rules.Modes;

/** Plays rounds between bots as fast as they can think. */
public final class BotRounds {
    private BotRounds() {}

    /** Plays until the round is over, or has had so many frames. */
    public static Round play(Round round, List<BotSeat> bots, int mostFrames) {
        int[] held = new int[bots.size()];
        while (!round.isOver() && round.frames() < mostFrames) {
            for (int seat = 0; seat < held.length; seat++) {
                held[seat] = bots.get(seat).buttons();
            }
            round.step(held);
        }
        return round;
    }

    /** One round of the mode {@code versus} between two of ours at one pace. */
    public static Round duel(int seed, BotPace pace, BotStyle one, BotStyle other, int mostFrames) {
        List<Seat> seats = Stream.of(one, other)
                .map(style -> new Seat("Bot", style.handling(), Handicap.NONE, null))
                .toList();
        Match match = new Match(new MatchSetup(Modes.VERSUS, seed, 1, seats));
        return play(
                match.round(), List.of(BotSeat.of(match, 0, pace, one), BotSeat.of(match, 1, pace, other)), mostFrames);
    }
}
