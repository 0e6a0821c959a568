package tromi.engine;

import java.util.List;

/**
 * Where a game starts from.
 *
 * @param firstPieces dealt before the randomizer, which starts fresh after them
 */
public record Opening(int seed, Field field, List<Piece> firstPieces, int score, int lines) {
    public static Opening fresh(Rules rules, int seed) {
        return new Opening(seed, rules.emptyField(), List.of(), 0, 0);
    }
}
