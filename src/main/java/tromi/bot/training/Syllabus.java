package tromi.bot.training;

import java.util.List;
import tromi.bot.judge.Style;
import tromi.bot.moves.Hands;
import tromi.engine.Dice;
import tromi.rules.Mode;
import tromi.rules.Modes;
import tromi.rules.recipe.Assembly;
import tromi.rules.recipe.Objection;
import tromi.rules.recipe.Option;
import tromi.rules.recipe.Options;
import tromi.rules.recipe.Recipe;

/** The games that a style trains on. */
public final class Syllabus {
    /** Training deals only from seeds that are at least this, so lower ones are fair tests. */
    public static final int FIRST_SEED = 1_000_000;

    private static final int SEEDS = 1_000_000_000;

    private Syllabus() {}

    static Mode pick(Style style, Dice dice) {
        return style == Style.ANY ? invent(dice) : oneOf(style.modes(), dice);
    }

    static int seed(Dice dice) {
        return FIRST_SEED + dice.below(SEEDS);
    }

    /** A game keeps one of the gravities that its mode goes through. */
    static boolean isHeavy(Mode mode, Dice dice) {
        return Hands.PERFECT.findHeavy(
                oneOf(mode.recipe().get(Options.SPEEDS).rows(), dice).speed().gravity());
    }

    private static Mode invent(Dice dice) {
        Recipe recipe;
        do {
            recipe = oneOf(Modes.ALL, dice).recipe();
            recipe = recipe.with(Options.WIDTH, sizeIn(Options.WIDTH, dice))
                    .with(Options.HEIGHT, sizeIn(Options.HEIGHT, dice))
                    .with(Options.HOLD, dice.below(2) == 0)
                    .with(Options.RANDOMIZER, oneOf(Options.RANDOMIZER.choices(), dice))
                    .with(Options.ROTATION, oneOf(Options.ROTATION.choices(), dice));
        } while (Objection.to(recipe) != null);
        return new Mode("invented", "Invented", "", recipe, Assembly.of(recipe), false);
    }

    /** Most modes that people make keep the usual size. */
    private static int sizeIn(Option.Range range, Dice dice) {
        return dice.below(2) == 0 ? range.most() : range.least() + dice.below(range.most() - range.least() + 1);
    }

    private static <T> T oneOf(List<T> choices, Dice dice) {
        return choices.get(dice.below(choices.size()));
    }
}
