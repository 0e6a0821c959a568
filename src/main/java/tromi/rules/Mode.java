package tromi.rules;

import tromi.engine.Game;
import tromi.engine.Opening;
import tromi.engine.Rules;

/**
 * A game that can be chosen.
 *
 * @param graded whether its games move the player's grade
 */
public record Mode(String id, String name, Rules rules, boolean graded) {
    public Game newGame(int seed) {
        return new Game(rules, Opening.fresh(rules, seed));
    }
}
