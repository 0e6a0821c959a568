package tromi.bot.think;

import java.util.ArrayList;
import java.util.List;
import tromi.bot.moves.Route;
import tromi.bot.moves.Stance;

/** Chooses what to hold while a piece is on its way. With one preview, the piece after it is not showing yet. */
public final class Preparation {
    private Preparation() {}

    /** The first of those that do best over what may follow. There must be one. */
    public static Stance choose(List<Stance> stances, Mind mind, Sight beforeSpawn) {
        List<Route> routes = new ArrayList<>();
        stances.forEach(each -> routes.addAll(each.routes()));
        double[] expected = new double[stances.size()];
        for (Mind.Guess guess : mind.guesses(beforeSpawn)) {
            Weighing weighing = new Weighing(mind.quicker(), guess.sight(), routes);
            for (int place = 0; place < expected.length; place++) {
                Route best = weighing.best(stances.get(place).routes());
                expected[place] += best == null ? Double.POSITIVE_INFINITY : guess.chance() * weighing.loss(best);
            }
        }
        int chosen = 0;
        for (int place = 1; place < expected.length; place++) {
            chosen = expected[place] < expected[chosen] ? place : chosen;
        }
        return stances.get(chosen);
    }
}
