package tromi.bot.think;

import java.util.List;
import tromi.bot.moves.Placement;
import tromi.engine.Effort;

/** Has an opinion on placements. */
public interface Mind {
    /** What each would lose, in any unit: the lowest is its choice. */
    double[] losses(Sight sight, List<Placement> placements);

    /** What getting a piece to its place like this loses, in the same unit. */
    double lossOf(Effort effort);

    /** The sights that this one may turn into once the preview moves on, for choosing what to hold meanwhile. */
    default List<Guess> guesses(Sight sight) {
        return List.of(new Guess(1, sight));
    }

    /** The mind to weigh {@link #guesses} with, as there are several. */
    default Mind quicker() {
        return this;
    }

    /** One way that things may turn out. */
    record Guess(double chance, Sight sight) {}
}
