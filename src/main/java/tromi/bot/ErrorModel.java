package tromi.bot;

import java.util.List;
import tromi.bot.evaluation.Objective;
import tromi.bot.moves.InputPath;
import tromi.bot.strategy.PathScores;
import tromi.engine.SeededRandom;

/**
 * The errors that a weaker bot makes.
 *
 * @param misjudgement the most by which a placement is ever thought worse than it is, in points
 * @param misdrops of a thousand pieces, how many land a column beside where they were meant to
 */
public record ErrorModel(int misjudgement, int misdrops) {
    public static final ErrorModel NONE = new ErrorModel(0, 0);

    private static final int THOUSAND = 1000;

    /** The path that such a player takes. There must be one. */
    public InputPath choose(List<InputPath> paths, PathScores pathScores, SeededRandom random) {
        InputPath intended = paths.get(0);
        double least = Double.MAX_VALUE;
        for (InputPath path : paths) {
            double perceived = pathScores.loss(path) + random.below(misjudgement + 1) / Objective.POINTS_PER_UNIT;
            if (perceived < least) {
                least = perceived;
                intended = path;
            }
        }
        return random.below(THOUSAND) < misdrops ? beside(intended, random.below(2) == 0 ? -1 : 1, paths) : intended;
    }

    private static InputPath beside(InputPath intended, int right, List<InputPath> paths) {
        return paths.stream()
                .filter(path -> path.holds() == intended.holds()
                        && path.piece().orientation() == intended.piece().orientation()
                        && path.piece().x() == intended.piece().x() + right)
                .findFirst()
                .orElse(intended);
    }
}
