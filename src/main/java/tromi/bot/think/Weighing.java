package tromi.bot.think;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tromi.bot.moves.Placement;
import tromi.bot.moves.Route;
import tromi.engine.Field;

/** A mind's opinion of some routes. Those that end in the same place are thought about once. */
public final class Weighing {
    private final Mind mind;
    private final Field field;
    /** For each placement's number, its place among the losses from 1, or 0. */
    private final int[] places = new int[Placement.NUMBERS];

    private final double[] losses;

    public Weighing(Mind mind, Sight sight, List<Route> routes) {
        this.mind = mind;
        field = sight.position().field();
        List<Placement> placements = new ArrayList<>();
        for (Route route : routes) {
            int number = route.placement().number(field);
            if (places[number] == 0) {
                placements.add(route.placement());
                places[number] = placements.size();
            }
        }
        losses = mind.losses(sight, placements);
    }

    /** Of the place alone. */
    public double placeLoss(Route route) {
        return losses[places[route.placement().number(field)] - 1];
    }

    /** With what it takes to get there. */
    public double loss(Route route) {
        return placeLoss(route) + mind.lossOf(route.effort());
    }

    /** The first with the least loss; null if there are none. */
    public @Nullable Route best(List<Route> routes) {
        Route best = null;
        for (Route route : routes) {
            best = best == null || loss(route) < loss(best) ? route : best;
        }
        return best;
    }
}
