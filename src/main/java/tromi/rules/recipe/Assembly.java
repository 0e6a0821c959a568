package tromi.rules.recipe;

import java.util.function.IntFunction;
import tromi.engine.Controls;
import tromi.engine.Garbage;
import tromi.engine.Goal;
import tromi.engine.Levels;
import tromi.engine.Progress;
import tromi.engine.Rules;
import tromi.engine.Speed;
import tromi.engine.SpeedCurve;
import tromi.rules.Count;
import tromi.rules.goal.LineGoal;
import tromi.rules.json.FormatException;
import tromi.rules.pieces.PieceSet;
import tromi.rules.randomizer.Randomizers;
import tromi.rules.scoring.Factors;
import tromi.rules.speed.CountLevels;
import tromi.rules.speed.ProgressLevels;
import tromi.rules.speed.ScoreLevels;
import tromi.rules.speed.SpeedTable;

/** Puts together the parts that a recipe names. */
public final class Assembly {
    /** Room for any kick, and for garbage to lift a stack well out of sight. */
    private static final int HIDDEN_ROWS = 10;

    private Assembly() {}

    /** Refuses a recipe that has an {@link Objection}. */
    public static Rules of(Recipe recipe) {
        Objection objection = Objection.to(recipe);
        if (objection != null) {
            throw new FormatException(objection.reason()).in(objection.option().quoted());
        }
        PieceSet set = recipe.get(Options.PIECES);
        Randomizers randomizer = recipe.get(Options.RANDOMIZER);
        return new Rules(
                recipe.get(Options.WIDTH),
                recipe.get(Options.HEIGHT),
                recipe.get(Options.HIDDEN_ROWS) ? HIDDEN_ROWS : 0,
                set.pieces(),
                recipe.get(Options.PREVIEWS),
                controls(recipe),
                recipe.get(Options.ROTATION).of(set),
                seed -> randomizer.start(seed, set.pieces()),
                recipe.get(Options.LOCK_RESET).timers(recipe.get(Options.LOCK_MOVES)),
                recipe.get(Options.SCORING).with(factors(recipe)),
                speed(recipe.get(Options.SPEEDS), recipe.get(Options.SPEED_BY)),
                progress(recipe),
                levels(recipe),
                garbage(recipe),
                goal(recipe.get(Options.GOAL), recipe.get(Options.TARGET)));
    }

    public static Controls controls(Recipe recipe) {
        return new Controls(
                recipe.get(Options.HOLD),
                recipe.get(Options.HARD_DROP),
                recipe.get(Options.SOFT_DROP_LOCKS),
                recipe.get(Options.IRS),
                recipe.get(Options.HALF_TURNS),
                recipe.get(Options.OWN_HANDLING));
    }

    private static Factors factors(Recipe recipe) {
        return new Factors(
                recipe.get(Options.COMBOS),
                recipe.get(Options.MULTI_ROW),
                recipe.get(Options.TWISTS),
                recipe.get(Options.PROGRESS_POINTS),
                recipe.get(Options.SPEED_POINTS));
    }

    private static SpeedCurve speed(SpeedTable table, Count by) {
        IntFunction<Speed> speeds = table.lookup();
        return tally -> speeds.apply(by.of(tally));
    }

    private static Progress progress(Recipe recipe) {
        Count counts = recipe.get(Options.PROGRESS);
        boolean ends = recipe.hasArcadeLevel() && recipe.get(Options.GOAL) == Count.LEVEL;
        return new Progress(
                counts != Count.LINES,
                counts != Count.PIECES,
                recipe.uses(Options.LEVEL_BLOCKS) && recipe.get(Options.LEVEL_BLOCKS),
                ends ? recipe.get(Options.TARGET) : Integer.MAX_VALUE);
    }

    private static Levels levels(Recipe recipe) {
        if (recipe.hasArcadeLevel()) {
            return new ProgressLevels();
        }
        Count by = recipe.get(Options.LEVELS_BY);
        int every = recipe.get(Options.LEVEL_EVERY);
        int last = recipe.get(Options.LAST_LEVEL);
        return by == Count.SCORE
                ? new ScoreLevels(every, last, recipe.get(Options.SCORING).ceiling())
                : new CountLevels(by, every, last);
    }

    private static Garbage garbage(Recipe recipe) {
        boolean rises = recipe.get(Options.GARBAGE_RISES);
        return new Garbage(
                recipe.get(Options.START_ROWS),
                rises ? recipe.get(Options.SHORTEST_WAIT) : 0,
                rises ? recipe.get(Options.LONGEST_WAIT) : 0);
    }

    private static Goal goal(Count count, int target) {
        return count == Count.LINES ? new LineGoal(target) : tally -> count.of(tally) >= target;
    }
}
