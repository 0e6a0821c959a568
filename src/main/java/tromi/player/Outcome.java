package tromi.player;

import tromi.player.grade.Verdict;

/**
 * A game that has just ended, and what it meant for its player.
 *
 * @param bestBefore the player's best score in this mode up to then
 */
public record Outcome(GameRecord game, Verdict verdict, int bestBefore) {
    public boolean isNewBest() {
        return bestBefore > 0 && game.score() > bestBefore;
    }
}
