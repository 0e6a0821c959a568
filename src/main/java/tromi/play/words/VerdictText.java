package tromi.play.words;

import tromi.engine.GameState;
import tromi.player.grade.Grade;
import tromi.player.grade.Standing;
import tromi.player.grade.Verdict;
import tromi.text.Text;

/** Tells a player what a game did to their meter and grade, and why. */
public final class VerdictText {
    private VerdictText() {}

    public static String ending(GameState state) {
        return state == GameState.FINISHED ? Text.of("ending.finished") : Text.of("ending.gameOver");
    }

    public static String headline(Verdict verdict) {
        String grade = Labels.of(verdict.after().grade());
        String meter = Figures.signed(verdict.after().meter());
        return switch (verdict.reason()) {
            case NOT_GRADED, TOO_FEW_PIECES -> Text.of("verdict.notCounted");
            case LEAPT, PROMOTED -> Text.of("verdict.promoted", "grade", grade);
            case METER_ROSE -> Text.of("verdict.meterRose", "meter", meter);
            case AT_THE_TOP, STEADY -> Text.of("verdict.meterSteady", "meter", meter);
            case METER_FELL -> Text.of("verdict.meterFell", "meter", meter);
            case DEMOTED -> Text.of("verdict.demoted", "grade", grade);
        };
    }

    /** For the results. A game that moved nothing is told by what it lacked. */
    public static String headline(Verdict verdict, int score) {
        Grade grade = verdict.after().grade();
        if (verdict.reason() != Verdict.Reason.STEADY || grade.isHighest()) {
            return headline(verdict);
        }
        return Text.of("verdict.short", "points", grade.promote() - score, "grade", Labels.of(grade.above()));
    }

    public static String explanation(Verdict verdict, int placed) {
        Grade grade = verdict.before().grade();
        String name = Labels.of(grade);
        int target = grade.promote();
        int safe = grade.demote();
        int games = Standing.METER_END + 1 - verdict.after().meter();
        String reached = Text.of("verdict.why.reached", "target", target, "grade", name);
        String missed = Text.of("verdict.why.missed", "safe", safe, "grade", name);
        return switch (verdict.reason()) {
            case NOT_GRADED -> Text.of("verdict.why.training");
            case TOO_FEW_PIECES ->
                Text.of("verdict.why.tooFewPieces", "least", Standing.FEWEST_PIECES, "placed", placed);
            case LEAPT -> skipped(verdict.after().grade());
            case PROMOTED -> reached + " " + Text.of("verdict.why.promoted");
            case METER_ROSE ->
                grade.isHighest() ? reached : reached + " " + Text.of("verdict.why.gamesToGo", "games", games);
            case AT_THE_TOP -> reached + " " + Text.of("verdict.why.highest");
            case STEADY ->
                grade.isLowest()
                        ? Text.of("verdict.why.steadyLowest", "grade", name, "target", target, "games", games)
                        : Text.of("verdict.why.steady", "grade", name, "target", target, "safe", safe);
            case METER_FELL -> missed + " " + Text.of("verdict.why.meterFell");
            case DEMOTED -> missed + " " + Text.of("verdict.why.demoted");
        };
    }

    /** What giving up now would mean. */
    public static String stakes(boolean graded, int placed) {
        if (!graded) {
            return Text.of("verdict.why.training");
        }
        return placed < Standing.FEWEST_PIECES
                ? Text.of("verdict.stakes.notYet", "least", Standing.FEWEST_PIECES)
                : Text.of("verdict.stakes.counts");
    }

    private static String skipped(Grade grade) {
        int score = Grade.LADDER.get(grade.index() - 1).autoPromote();
        return Text.of("verdict.why.skipped", "score", score, "grade", Labels.of(grade));
    }
}
