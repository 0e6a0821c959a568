package tromi.play.versus;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import tromi.engine.Handling;
import tromi.player.settings.TwoPlayers;
import tromi.versus.BotLevel;
import tromi.versus.Handicap;
import tromi.versus.MatchSetup;
import tromi.versus.Seat;

/** Who sits where in a new match, a rematch, or one that is taken over from a replay. */
public final class Seating {
    private Seating() {}

    /** The seats that people play, in order. */
    public static List<Integer> people(MatchSetup setup) {
        return IntStream.range(0, setup.seats().size())
                .filter(seat -> setup.seats().get(seat).bot() == null)
                .boxed()
                .toList();
    }

    /** Whether it is for one person among bots, or for two people. */
    public static boolean isPlayableHere(MatchSetup setup) {
        int people = people(setup).size();
        return people == 1 || (people == TwoPlayers.SEATS && setup.seats().size() == people);
    }

    /** The strongest of the bots. Null if there is none. */
    public static @Nullable BotLevel botIn(MatchSetup setup) {
        return setup.seats().stream()
                .map(Seat::bot)
                .filter(Objects::nonNull)
                .max(Comparator.naturalOrder())
                .orElse(null);
    }

    public static Seat bot(BotLevel level, Handicap handicap) {
        return new Seat(level.playerName(), level.style().handling(), handicap, level);
    }

    public static List<Seat> of(TwoPlayers players, IntFunction<Handicap> handicaps) {
        return IntStream.range(0, TwoPlayers.SEATS)
                .mapToObj(seat ->
                        new Seat(MatchText.name(players, seat), players.handling(seat), handicaps.apply(seat), null))
                .toList();
    }

    /** The same handicaps for one person, in the first seat and as they are now, against bots of this level. */
    public static List<Seat> again(List<Seat> seats, String name, Handling handling, BotLevel level) {
        return seats.stream()
                .sorted(Comparator.comparing(seat -> seat.bot() != null))
                .map(seat -> seat.bot() == null
                        ? new Seat(name, handling, seat.handicap(), null)
                        : bot(level, seat.handicap()))
                .toList();
    }

    /**
     * A person in one seat and bots in all others, of this level where a person sat. Each keeps its seat's handling and
     * handicap, which the rounds so far depend on.
     */
    public static List<Seat> takenOver(List<Seat> seats, int taken, String name, BotLevel standIn) {
        List<Seat> next = new ArrayList<>();
        for (Seat seat : seats) {
            BotLevel level = Objects.requireNonNullElse(seat.bot(), standIn);
            boolean own = next.size() == taken;
            next.add(new Seat(own ? name : level.playerName(), seat.handling(), seat.handicap(), own ? null : level));
        }
        return next;
    }
}
