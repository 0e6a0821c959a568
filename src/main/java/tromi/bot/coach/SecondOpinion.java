package tromi.bot.coach;

import java.util.List;
import tromi.bot.attack.AttackSearch;
import tromi.bot.moves.InputSpeed;
import tromi.bot.moves.Placement;
import tromi.bot.strategy.Lookahead;
import tromi.bot.strategy.Strategy;
import tromi.bot.strategy.VisibleState;
import tromi.rules.Mode;

/**
 * Checks a suspected mistake as the bot at full strength sees it. The coach's own search is shallow and allows for
 * human hands, so it dislikes many a placement that a strong player makes on purpose.
 */
final class SecondOpinion {
    /** It need not think the mistake as costly as the coach does: perfect input recovers from more. */
    private static final double LEAST_LOSS = 0.1;

    private final Strategy quick;
    private final Strategy deep;

    SecondOpinion(Mode mode) {
        quick = Searches.forSpinsOr(mode, 12, new Lookahead(mode, InputSpeed.PERFECT, true, 2));
        deep = AttackSearch.suits(mode)
                ? new AttackSearch(mode, AttackSearch.FULL_WIDTH)
                : new Lookahead(mode, InputSpeed.PERFECT, true, 2, 2);
    }

    /** With the next piece placed too. */
    boolean prefers(Placement better, Decision decision) {
        return prefers(quick, better, decision);
    }

    /** With the next two placed, as the bot plays. Past the preview this takes some fifteen times as long. */
    boolean stillPrefers(Placement better, Decision decision) {
        return prefers(deep, better, decision);
    }

    private static boolean prefers(Strategy search, Placement better, Decision decision) {
        VisibleState seen = decision.visible();
        boolean heavy = InputSpeed.PERFECT.isHeavyAt(decision.spawned().speed().gravity());
        double[] losses = search.losses(seen.withHeavy(heavy), List.of(decision.played(), better));
        return losses[0] - losses[1] >= LEAST_LOSS;
    }
}
