package tromi.bot.coach;

import tromi.bot.attack.AttackSearch;
import tromi.bot.attack.Feature;
import tromi.bot.strategy.Lookahead;
import tromi.bot.strategy.Strategy;
import tromi.rules.Mode;

/** The coach's searches. In a mode that rewards T-spins they are the one that builds them, or it would fault every setup. */
final class Searches {
    /** A person plans about so many pieces. */
    private static final int DEPTH = 4;

    private Searches() {}

    /** The other is for every other mode. */
    static Strategy forSpinsOr(Mode mode, int width, Lookahead other) {
        return AttackSearch.suits(mode) ? new AttackSearch(mode, Feature.tunedWeights(), DEPTH, width) : other;
    }
}
