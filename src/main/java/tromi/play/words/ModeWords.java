package tromi.play.words;

import tromi.engine.Game;
import tromi.engine.GameState;
import tromi.play.Round;
import tromi.player.Outcome;
import tromi.player.Player;
import tromi.rules.Count;
import tromi.rules.Mode;
import tromi.rules.Modes;
import tromi.rules.goal.Ranking;
import tromi.rules.recipe.Options;
import tromi.rules.recipe.Recipe;

/** What the page says of a mode's records, and of games that have no grade at stake. */
public final class ModeWords {
    public static final String PRACTICE = "Practice: this game is not ranked.";
    public static final String DAILY = "Daily challenge";

    private ModeWords() {}

    /** A figure of the mode's ranking. */
    public static String figure(Ranking ranking, int figure) {
        return switch (ranking) {
            case SCORE -> Figures.score(figure);
            case LINES -> Figures.score(figure) + (figure == 1 ? " line" : " lines");
            case FASTEST, LONGEST -> Figures.exactClock(figure);
        };
    }

    /** Nothing if the player has no ranked game of this mode. */
    public static String best(Player player, Mode mode) {
        int best = player.best(mode);
        return best == 0 ? "" : figure(mode.recipe().ranking(), best);
    }

    public static String comparedToBest(Outcome outcome) {
        if (outcome.bestBefore() == 0) {
            return "";
        }
        String change = outcome.ranking() == Ranking.FASTEST ? "down" : "up";
        return (outcome.isNewBest() ? "A new best, " + change + " from " : "Your best is ")
                + figure(outcome.ranking(), outcome.bestBefore());
    }

    /** Why a game that has ended is not ranked. */
    public static String whyUnranked(Round round) {
        if (round.isKept()) {
            return round.isPractice()
                    ? PRACTICE
                    : round.isDaily() ? DAILY : "With a chosen seed, this game is not ranked.";
        }
        return round.isTrial() ? "A trial is not kept." : "This game is not kept.";
    }

    /** The headline of a game's results. A race that was not finished has no time to show. */
    public static String result(Recipe recipe, Game game) {
        Ranking ranking = recipe.ranking();
        if (ranking == Ranking.FASTEST && game.state() != GameState.FINISHED) {
            return recipe.get(Options.GOAL).of(game) + " of " + recipe.target();
        }
        return figure(ranking, ranking.figure(game.state(), game.score(), game.lines(), game.frames()));
    }

    public static String ending(Recipe recipe, Game game) {
        boolean timeIsUp = game.state() == GameState.FINISHED && recipe.get(Options.GOAL) == Count.TIME;
        return timeIsUp ? "Time" : VerdictWords.ending(game.state());
    }

    /** Whether a game of the mode could be taken for one that counts, so that the grade is worth a word. */
    public static boolean speaksOfGrade(Round round) {
        return round.isRanked() && (round.mode().graded() || round.mode().id().equals(Modes.TRAINING.id()));
    }
}
