package tromi.play.bot;

import org.jspecify.annotations.Nullable;
import tromi.bot.Strength;
import tromi.player.grade.Grade;
import tromi.rules.Mode;

/** The bot's strengths, as a player chooses among them. */
public final class Opponents {
    private Opponents() {}

    /** The weaker, if two are as near. */
    public static Strength nearest(Grade grade) {
        Strength nearest = Strength.KYU_15;
        int least = Integer.MAX_VALUE;
        for (Strength strength : Strength.values()) {
            Grade its = gradeOf(strength);
            if (its != null && Math.abs(its.rung() - grade.rung()) < least) {
                least = Math.abs(its.rung() - grade.rung());
                nearest = strength;
            }
        }
        return nearest;
    }

    /** What to expect of it in this mode. */
    public static String describe(Strength strength, Mode mode) {
        if (gradeOf(strength) == null) {
            return "No slips and no waiting: it presses the buttons as fast as the rules allow.";
        }
        return mode.graded()
                ? "It scores about as a " + strength.label() + " player does, with a person’s pace and slips."
                : "It has the pace and slips of a " + strength.label()
                        + " player. Grades measure only Tromi, so here it may be stronger or weaker than that.";
    }

    private static @Nullable Grade gradeOf(Strength strength) {
        for (Grade grade : Grade.LADDER) {
            if (grade.name().equals(strength.label())) {
                return grade;
            }
        }
        return null;
    }
}
