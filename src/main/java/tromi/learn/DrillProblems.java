package tromi.learn;

import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import tromi.engine.Controls;
import tromi.engine.Field;
import tromi.engine.Game;
import tromi.engine.HardDrop;
import tromi.engine.Lock;
import tromi.rules.config.Options;
import tromi.rules.scoring.EfficiencyScoring;
import tromi.rules.scoring.Scorings;
import tromi.text.Message;

/** Finds the plain reasons for which nobody could solve a drill. */
public final class DrillProblems {
    private DrillProblems() {}

    /** Null if there is none. That is no proof of a solution. */
    public static @Nullable Message firstIn(Drill drill) {
        DrillGoal goal = drill.goal();
        Game opening = drill.opening();
        if (opening.isOver()) {
            return Message.of("error.drill.noRoom");
        }
        if (!suits(goal.aim(), drill) || !goal.rules().stream().allMatch(rule -> suits(rule, opening))) {
            return Message.of("error.drill.notInMode");
        }
        if (goal.efficiency() > 0 && !(opening.scoring() instanceof EfficiencyScoring)) {
            return Message.of("error.drill.notInMode");
        }
        int cells = drill.mode().config().get(Options.PIECES).cells();
        if (linesNeeded(goal) > mostLines(drill, cells)) {
            return Message.of("error.drill.tooFewPieces");
        }
        boolean picturesFit = goal.pictures().stream().allMatch(picture -> fits(picture, drill, cells));
        return picturesFit ? null : Message.of("error.drill.pictureMisfit");
    }

    /** Whether the aim means anything in the drill's mode and field. */
    public static boolean suits(DrillGoal.Aim aim, Drill drill) {
        return switch (aim) {
            case DIG -> DrillAttempt.hasGrey(drill.start().field());
            case T_SPIN_LINES -> drill.mode().config().get(Options.SCORING) == Scorings.MODERN;
            default -> true;
        };
    }

    private static boolean suits(DrillGoal.Rule rule, Game game) {
        Controls controls = game.rules().controls();
        return switch (rule) {
            case IRS -> controls.irs();
            case HARD_DROP -> controls.hardDrop() == HardDrop.LOCKING;
            default -> true;
        };
    }

    private static boolean fits(Picture picture, Drill drill, int cellsOfAPiece) {
        Field field = drill.start().field();
        int blocks = picture.blocks().size();
        return blocks % cellsOfAPiece == 0
                && blocks <= drill.goal().pieces() * cellsOfAPiece
                && picture.blocks().stream()
                        .noneMatch(block -> block.height() < field.height()
                                ? field.isBlocked(block.x(), field.height() - 1 - block.height())
                                : block.height()
                                        >= field.hiddenRows() + field.height() + mostLines(drill, cellsOfAPiece));
    }

    private static int linesNeeded(DrillGoal goal) {
        return goal.aim() == DrillGoal.Aim.QUADS
                ? goal.count() * Lock.QUAD
                : goal.aim().counts() ? goal.count() : 0;
    }

    private static int mostLines(Drill drill, int cellsOfAPiece) {
        Field field = drill.start().field();
        int blocks = IntStream.range(field.topRow(), field.height())
                .map(field::blocksIn)
                .sum();
        return (blocks + drill.goal().pieces() * cellsOfAPiece) / field.width();
    }
}
