package tromi.play.coach;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tromi.play.words.Labels;
import tromi.player.Outcome;
import tromi.player.Player;
import tromi.player.grade.Grade;
import tromi.replay.Replay;
import tromi.rules.scoring.EfficiencyScoring;
import tromi.text.Text;

/**
 * The score that a review measures a game against.
 *
 * @param grade whose rank-up target it is; null above them all, where it is the maximum
 * @param met the player's own grade, if the game met its target
 */
public record Target(@Nullable Grade grade, @Nullable Grade met, int score) {
    /** The first target above the score: from the grade that its player had then, if it is one of these players'. */
    public static Target of(Replay replay, List<Player> players) {
        for (Player player : players) {
            Outcome outcome = player.outcomeOf(replay.id(), replay.setup().mode());
            if (outcome != null) {
                return above(replay.claim().score(), outcome.verdict().before().grade());
            }
        }
        return above(replay.claim().score(), null);
    }

    static Target above(int score, @Nullable Grade own) {
        Grade next = Grade.LADDER.stream()
                .filter(grade -> grade.promote() > score && (own == null || grade.index() >= own.index()))
                .findFirst()
                .orElse(null);
        return new Target(next, own != null && score >= own.promote() ? own : null, score);
    }

    public int points() {
        return grade == null ? EfficiencyScoring.MAX_SCORE : grade.promote();
    }

    public int gap() {
        return points() - score;
    }

    /** How far short the game fell. */
    public String sentence() {
        if (gap() == 0) {
            return Text.of("review.target.perfect");
        }
        if (score == 0) {
            return Text.of("review.target.none");
        }
        String gap = Text.number(gap());
        String points = Text.number(points());
        if (grade == null) {
            return Text.of("review.target.maximum", "count", gap(), "gap", gap, "points", points);
        }
        return met == null
                ? Text.of(
                        "review.target.short", "count", gap(), "gap", gap, "points", points, "grade", Labels.of(grade))
                : Text.of(
                        "review.target.met",
                        "count",
                        gap(),
                        "gap",
                        gap,
                        "points",
                        points,
                        "grade",
                        Labels.of(grade),
                        "own",
                        Labels.of(met));
    }
}
