package tromi.play.learn;

import java.util.ArrayList;
import java.util.List;
import tromi.engine.Buttons;
import tromi.learn.DrillAttempt;
import tromi.learn.DrillGoal;
import tromi.learn.Lesson;
import tromi.play.words.Figures;
import tromi.play.words.Stat;
import tromi.rules.json.Ascii;
import tromi.rules.scoring.EfficiencyScoring;
import tromi.text.Text;

/** The words for drills' goals and verdicts. */
public final class DrillText {
    private static final int MILLIONTHS_PER_CENT = EfficiencyScoring.FULL_EFFICIENCY / 100;

    private DrillText() {}

    public static String name(Lesson lesson) {
        return Text.of("lesson.name." + Ascii.camelCase(lesson.id()));
    }

    public static String name(Lesson.Chapter chapter) {
        return Text.of("lesson.chapter." + Ascii.camelCase(chapter));
    }

    public static String name(DrillGoal.Aim aim) {
        return Text.of("drill.aim." + Ascii.camelCase(aim));
    }

    /** All that it asks, in sentences. */
    public static String goal(DrillGoal goal) {
        List<String> sentences = new ArrayList<>();
        sentences.add(
                goal.aim() == DrillGoal.Aim.PICTURE && !goal.outlined()
                        ? Text.of("drill.goalHidden", "pieces", goal.pieces())
                        : Text.of(
                                "drill.goal." + Ascii.camelCase(goal.aim()),
                                "count",
                                goal.count(),
                                "pieces",
                                goal.pieces()));
        goal.rules().forEach(rule -> sentences.add(Text.of("drill.rule." + Ascii.camelCase(rule))));
        if (goal.efficiency() > 0) {
            sentences.add(Text.of("drill.goalEfficiency", "least", leastEfficiency(goal)));
        }
        return String.join(" ", sentences);
    }

    /** How far a try has come, in a few words. Empty for a single piece. */
    public static String progress(DrillAttempt attempt) {
        DrillGoal goal = attempt.goal();
        List<String> parts = new ArrayList<>();
        if (goal.aim().counts()) {
            parts.add(Text.of(
                    goal.aim() == DrillGoal.Aim.QUADS ? "drill.quadsSoFar" : "drill.linesSoFar",
                    "reached",
                    attempt.reached(),
                    "count",
                    goal.count()));
        }
        if (goal.efficiency() > 0) {
            parts.add(Text.of(
                    "drill.efficiencySoFar",
                    "reached",
                    Stat.EFFICIENCY.exact(attempt.game()),
                    "least",
                    leastEfficiency(goal)));
        } else if (goal.pieces() > 1) {
            parts.add(Text.of(
                    "drill.piecesLeft", "count", goal.pieces() - attempt.game().placed()));
        }
        return String.join(" · ", parts);
    }

    /** How fingers do what these {@link Buttons} do, if it is one thing. Otherwise empty. */
    public static String gestureFor(int buttons) {
        return switch (buttons) {
            case Buttons.SHIFT -> Text.of("drill.gesture.move");
            case Buttons.DOWN -> Text.of("drill.gesture.down");
            case Buttons.COUNTER_CLOCKWISE_1 | Buttons.CLOCKWISE_1 -> Text.of("drill.gesture.rotate");
            case Buttons.HARD_DROP -> Text.of("drill.gesture.hardDrop");
            case Buttons.HOLD -> Text.of("drill.gesture.hold");
            default -> "";
        };
    }

    /** Why a try failed. */
    public static String fault(DrillAttempt attempt) {
        List<String> presses = attempt.fewestPresses().stream()
                .map(press -> Text.of("finesse.press." + Ascii.camelCase(press)))
                .toList();
        return Text.of(
                "drill.fault." + Ascii.camelCase(attempt.verdict()),
                "reached",
                Stat.EFFICIENCY.exact(attempt.game()),
                "least",
                leastEfficiency(attempt.goal()),
                "presses",
                presses.isEmpty() ? Text.of("finesse.justDrop") : Text.list(presses));
    }

    private static String leastEfficiency(DrillGoal goal) {
        return Figures.efficiency(goal.efficiency() * MILLIONTHS_PER_CENT);
    }
}
