package tromi.play.bot;

import org.jspecify.annotations.Nullable;
import tromi.bot.Strength;
import tromi.play.words.Labels;
import tromi.player.grade.Grade;
import tromi.rules.Mode;
import tromi.text.Text;

/** The bot's strengths, as a player chooses among them. */
public final class Opponents {
    private Opponents() {}

    /** The weaker, if two are as near. */
    public static Strength nearest(Grade grade) {
        Strength nearest = Strength.KYU_19;
        int least = Integer.MAX_VALUE;
        for (Strength strength : Strength.values()) {
            Grade its = gradeOf(strength);
            if (its != null && Math.abs(its.index() - grade.index()) < least) {
                least = Math.abs(its.index() - grade.index());
                nearest = strength;
            }
        }
        return nearest;
    }

    /** What to expect of it in this mode. */
    public static String describe(Strength strength, Mode mode) {
        if (gradeOf(strength) == null) {
            return Text.of("opponent.perfect");
        }
        return mode.graded()
                ? Text.of("opponent.graded", "grade", name(strength))
                : Text.of("opponent.ungraded", "grade", name(strength));
    }

    public static String name(Strength strength) {
        Grade grade = gradeOf(strength);
        return grade == null ? Text.of("opponent.full") : Labels.of(grade);
    }

    private static @Nullable Grade gradeOf(Strength strength) {
        return Grade.LADDER.stream()
                .filter(grade -> grade.englishName().equals(strength.englishName()))
                .findFirst()
                .orElse(null);
    }
}
