package tromi.bot.coach;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tromi.bot.judge.Aim;
import tromi.bot.moves.Hands;
import tromi.bot.moves.Reach;
import tromi.bot.moves.Route;
import tromi.bot.moves.Stance;
import tromi.bot.think.Lookahead;
import tromi.bot.think.Onlooker;
import tromi.bot.think.Sight;
import tromi.bot.think.Weighing;
import tromi.engine.Buttons;
import tromi.engine.Game;
import tromi.engine.Rules;
import tromi.rules.Mode;

/** Chooses as the bot does, but only among the places that a practised person's hands can reach. */
final class Adviser {
    static final Hands HANDS = new Hands(10, 6, true);

    private final Rules rules;
    private final Lookahead mind;

    Adviser(Mode mode) {
        rules = mode.rules();
        mind = new Lookahead(mode, HANDS, false, 10);
    }

    /** For the piece in play, from where it is now; null if there is none. */
    @Nullable
    Advice adviceFor(Game game, Onlooker onlooker) {
        List<Route> routes = Reach.routes(game, HANDS);
        Route best = routes.isEmpty() ? null : new Weighing(mind, onlooker.sight(game), routes).best(routes);
        return best == null ? null : adviceFrom(Buttons.NONE, best);
    }

    /** Null if no better place could have been reached. */
    @Nullable
    Lesson lessonFrom(Decision decision) {
        List<Stance> stances = stancesFor(decision);
        List<Route> routes = new ArrayList<>();
        stances.forEach(stance -> routes.addAll(stance.routes()));
        Sight sight = decision.sight();
        Weighing weighing = new Weighing(mind, sight, routes);
        Route best = null;
        int held = Buttons.NONE;
        for (Stance stance : stances) {
            for (Route route : stance.routes()) {
                if (best == null || isBetter(route, best, weighing)) {
                    best = route;
                    held = stance.buttons();
                }
            }
        }
        double regret = best == null ? 0 : mind.losses(sight, List.of(decision.played()))[0] - weighing.placeLoss(best);
        if (best == null || regret <= 0) {
            return null;
        }
        return new Lesson(
                decision.number(),
                decision.spawned().frames(),
                decision.before().frames(),
                Spot.of(decision.played().piece()),
                adviceFrom(held, best),
                (int) (regret * Aim.POINTS_PER_UNIT),
                new Reasons(rules, sight, mind, decision.played(), best.placement()).first());
    }

    /** A hold as the piece entered has changed the piece, so that stays as it was. */
    private static List<Stance> stancesFor(Decision decision) {
        boolean open = decision.before().piece() == null && decision.spawned().canHold();
        List<Stance> stances = new ArrayList<>(open ? Stance.all(decision.before(), HANDS) : List.of());
        if (stances.isEmpty()) {
            stances.add(new Stance(Buttons.NONE, Reach.routes(decision.spawned(), HANDS)));
        }
        return stances;
    }

    /** The better place; for the same place, the quicker way. */
    private static boolean isBetter(Route route, Route other, Weighing weighing) {
        double gain = weighing.placeLoss(other) - weighing.placeLoss(route);
        return gain > 0
                || (gain == 0 && route.effort().activeFrames() < other.effort().activeFrames());
    }

    private Advice adviceFrom(int stance, Route route) {
        return new Advice(Spot.of(route.piece()), route.holds(), Fingering.of(stance, route, rules.controls()));
    }
}
