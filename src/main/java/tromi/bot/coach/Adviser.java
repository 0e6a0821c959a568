package tromi.bot.coach;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tromi.bot.judge.Aim;
import tromi.bot.moves.Hands;
import tromi.bot.moves.Placement;
import tromi.bot.moves.Reach;
import tromi.bot.moves.Route;
import tromi.bot.moves.Stance;
import tromi.bot.think.Lookahead;
import tromi.bot.think.Onlooker;
import tromi.bot.think.Preparation;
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
        Stance stance = stanceFor(decision);
        Sight sight = decision.sight();
        // The network may trade a clean place for an overhang, but nobody would learn from that.
        int mostCovered = Math.max(sight.position().outline().coveredCells(), coveredAfter(sight, decision.played()));
        List<Route> routes = new ArrayList<>(stance.routes());
        routes.removeIf(route -> coveredAfter(sight, route.placement()) > mostCovered);
        Weighing weighing = new Weighing(mind, sight, routes);
        Route best = weighing.best(routes);
        double regret = best == null ? 0 : mind.losses(sight, List.of(decision.played()))[0] - weighing.placeLoss(best);
        if (best == null || regret <= 0) {
            return null;
        }
        return new Lesson(
                decision.number(),
                decision.spawned().frames(),
                decision.before().frames(),
                Spot.of(decision.played().piece()),
                adviceFrom(stance.buttons(), best),
                (int) (regret * Aim.POINTS_PER_UNIT),
                new Reasons(rules, sight, mind, decision.played(), best.placement()).first());
    }

    /** Chosen, as the player's was, before the preview moved on. A hold as the piece entered stays as it was. */
    private Stance stanceFor(Decision decision) {
        boolean open = decision.before().piece() == null && decision.spawned().canHold();
        List<Stance> stances = open ? Stance.all(decision.before(), HANDS) : List.of();
        return stances.isEmpty()
                ? new Stance(Buttons.NONE, Reach.routes(decision.spawned(), HANDS))
                : Preparation.choose(stances, mind, decision.sight().beforeSpawn());
    }

    private int coveredAfter(Sight sight, Placement placement) {
        return mind.weigh(sight, placement).after().outline().coveredCells();
    }

    private Advice adviceFrom(int stance, Route route) {
        return new Advice(Spot.of(route.piece()), route.holds(), Fingering.of(stance, route, rules.controls()));
    }
}
