package tromi.learn;

import java.util.List;

/**
 * What solves a drill.
 *
 * @param count of what the aim counts; 1 if it counts nothing
 * @param pieces the most that may be placed
 * @param efficiency the least, in per cent, with which the aim must be reached
 * @param pictures solutions. Under {@link Aim#PICTURE} no others are accepted
 * @param outlined whether the first picture is shown on the field
 */
public record DrillGoal(
        Aim aim, int count, int pieces, int efficiency, List<Rule> rules, List<Picture> pictures, boolean outlined) {
    public static final int MOST_PIECES = 100;
    /** More than a piece has places. */
    public static final int MOST_PICTURES = 200;

    /** What is to be reached. */
    public enum Aim {
        LINES,
        QUADS,
        /** Counts the lines that T-spins clear. */
        T_SPIN_LINES,
        PERFECT_CLEAR,
        /** No grey block is left. */
        DIG,
        /** Every piece is placed. */
        SURVIVE,
        PICTURE;

        public boolean counts() {
            return this == LINES || this == QUADS || this == T_SPIN_LINES;
        }
    }

    /** What every piece must keep to. */
    public enum Rule {
        NO_GAPS,
        IRS,
        /** DAS is charged as the piece appears. */
        CHARGE,
        HARD_DROP,
        FEWEST_PRESSES
    }

    /** One of these pictures, each of so many pieces. */
    public static DrillGoal ofPictures(List<Picture> pictures, int pieces, boolean outlined) {
        return new DrillGoal(Aim.PICTURE, 1, pieces, 0, List.of(), pictures, outlined);
    }

    public DrillGoal with(Rule rule) {
        return new DrillGoal(aim, count, pieces, efficiency, List.of(rule), pictures, outlined);
    }

    /** With a solution to show, if it had none. */
    public DrillGoal solvedBy(Picture solution) {
        return pictures.isEmpty()
                ? new DrillGoal(aim, count, pieces, efficiency, rules, List.of(solution), false)
                : this;
    }
}
