package tromi.bot;

import java.util.List;
import tromi.bot.judge.Aim;
import tromi.bot.moves.Route;
import tromi.bot.think.Weighing;
import tromi.engine.Dice;

/**
 * How a player goes wrong.
 *
 * @param misjudgement the most by which a placement is ever thought worse than it is, in points
 * @param misdrops of a thousand pieces, how many land a column beside where they were meant to
 */
record Slips(int misjudgement, int misdrops) {
    static final Slips NONE = new Slips(0, 0);

    private static final int THOUSAND = 1000;

    /** The route that such a player takes. There must be one. */
    Route choose(List<Route> routes, Weighing weighing, Dice dice) {
        Route meant = routes.get(0);
        double least = Double.MAX_VALUE;
        for (Route route : routes) {
            double felt = weighing.loss(route) + dice.below(misjudgement + 1) / Aim.POINTS_PER_UNIT;
            if (felt < least) {
                least = felt;
                meant = route;
            }
        }
        return dice.below(THOUSAND) < misdrops ? beside(meant, dice.below(2) == 0 ? -1 : 1, routes) : meant;
    }

    private static Route beside(Route meant, int right, List<Route> routes) {
        for (Route route : routes) {
            if (route.holds() == meant.holds()
                    && route.piece().orientation() == meant.piece().orientation()
                    && route.piece().x() == meant.piece().x() + right) {
                return route;
            }
        }
        return meant;
    }
}
