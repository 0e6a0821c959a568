package tromi.rules.config;

import tromi.engine.Controls;
import tromi.engine.Garbage;
import tromi.engine.Goal;
import tromi.engine.Levels;
import tromi.engine.Progress;
import tromi.engine.Rules;
import tromi.rules.Count;
import tromi.rules.json.FormatException;
import tromi.rules.pieces.PieceSet;
import tromi.rules.randomizer.Randomizers;
import tromi.rules.scoring.Factors;
import tromi.rules.scoring.VersusAttack;
import tromi.rules.speed.CountLevels;
import tromi.rules.speed.ProgressLevels;
import tromi.rules.speed.ScoreLevels;

/** Puts together the parts that a config names. */
public final class RulesFactory {
    /** Room for any kick, and for garbage to lift a stack well out of sight. */
    private static final int HIDDEN_ROWS = 10;

    private RulesFactory() {}

    /** Refuses a config that has a {@link ValidationError}. */
    public static Rules of(ModeConfig config) {
        ValidationError error = ValidationError.firstIn(config);
        if (error != null) {
            throw new FormatException(error.problem()).in(error.option().quoted());
        }
        PieceSet set = config.get(Options.PIECES);
        Randomizers randomizer = config.get(Options.RANDOMIZER);

        return new Rules(
                config.get(Options.WIDTH),
                config.get(Options.HEIGHT),
                config.get(Options.HIDDEN_ROWS) ? HIDDEN_ROWS : 0,
                set.pieces(),
                config.get(Options.PREVIEWS),
                controls(config),
                config.get(Options.ROTATION).of(set),
                seed -> randomizer.start(seed, set.pieces()),
                config.get(Options.LOCK_RESET).resets(config.get(Options.LOCK_MOVES)),
                config.get(Options.SCORING).with(factors(config)),
                config.get(Options.SPEEDS).curve(config.get(Options.SPEED_BY)),
                progress(config),
                levels(config),
                garbage(config),
                config.get(Options.ATTACK) ? VersusAttack.RULES : null,
                goal(config));
    }

    public static Controls controls(ModeConfig config) {
        return new Controls(
                config.get(Options.HOLD),
                config.get(Options.HARD_DROP),
                config.get(Options.SOFT_DROP_LOCKS),
                config.get(Options.IRS),
                config.get(Options.HALF_TURNS),
                config.get(Options.OWN_HANDLING));
    }

    private static Factors factors(ModeConfig config) {
        return new Factors(
                config.get(Options.COMBOS),
                config.get(Options.MULTI_ROW),
                config.get(Options.TWISTS),
                config.get(Options.PROGRESS_POINTS),
                config.get(Options.SPEED_POINTS));
    }

    private static Progress progress(ModeConfig config) {
        Count counts = config.get(Options.PROGRESS);
        boolean ends = config.hasArcadeLevel() && config.get(Options.GOAL) == Count.LEVEL;
        return new Progress(
                counts != Count.LINES,
                counts != Count.PIECES,
                config.uses(Options.LEVEL_BLOCKS) && config.get(Options.LEVEL_BLOCKS),
                ends ? config.get(Options.TARGET) : Integer.MAX_VALUE);
    }

    private static Levels levels(ModeConfig config) {
        if (config.hasArcadeLevel()) {
            return new ProgressLevels();
        }
        Count by = config.get(Options.LEVELS_BY);
        int every = config.get(Options.LEVEL_EVERY);
        int last = config.get(Options.LAST_LEVEL);
        return by == Count.SCORE
                ? new ScoreLevels(every, last, config.get(Options.SCORING).ceiling())
                : new CountLevels(by, every, last);
    }

    private static Garbage garbage(ModeConfig config) {
        boolean rises = config.get(Options.GARBAGE_RISES);
        return new Garbage(
                config.get(Options.START_ROWS),
                config.get(Options.MESSY),
                rises ? config.get(Options.SHORTEST_WAIT) : 0,
                rises ? config.get(Options.LONGEST_WAIT) : 0);
    }

    private static Goal goal(ModeConfig config) {
        Count goal = config.get(Options.GOAL);
        int target = config.target();
        // A set position with no garbage would otherwise be over before its first piece.
        return goal == Count.GARBAGE
                ? counts -> counts.lines() > 0 && goal.of(counts) == 0
                : counts -> goal.of(counts) >= target;
    }
}
