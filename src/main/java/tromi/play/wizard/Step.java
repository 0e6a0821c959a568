package tromi.play.wizard;

import java.util.List;
import java.util.stream.Stream;
import tromi.rules.config.Option;
import tromi.rules.config.Options;
import tromi.rules.json.Ascii;
import tromi.text.Text;

/** The wizard's steps, and the options that each asks about. */
public enum Step {
    FIELD,
    PIECES,
    MOVES,
    SPEED,
    GOAL,
    SAVE;

    public static Step of(Option<?> option) {
        return Stream.of(values())
                .filter(step -> step.options().contains(option))
                .findFirst()
                .orElseThrow();
    }

    public String title() {
        return Text.of("step." + Ascii.camelCase(this));
    }

    public List<Option<?>> options() {
        return switch (this) {
            case FIELD ->
                List.of(
                        Options.WIDTH,
                        Options.HEIGHT,
                        Options.HIDDEN_ROWS,
                        Options.START_ROWS,
                        Options.MESSY,
                        Options.GARBAGE_RISES,
                        Options.SHORTEST_WAIT,
                        Options.LONGEST_WAIT,
                        Options.ATTACK);
            case PIECES -> List.of(Options.PIECES, Options.PREVIEWS, Options.HOLD, Options.RANDOMIZER);
            case MOVES ->
                List.of(
                        Options.HARD_DROP,
                        Options.SOFT_DROP_LOCKS,
                        Options.ROTATION,
                        Options.IRS,
                        Options.HALF_TURNS,
                        Options.LOCK_RESET,
                        Options.LOCK_MOVES);
            case SPEED -> List.of(Options.SPEEDS, Options.SPEED_BY, Options.OWN_HANDLING);
            case GOAL ->
                List.of(
                        Options.GOAL,
                        Options.TARGET,
                        Options.RANKED_BY,
                        Options.SCORING,
                        Options.COMBOS,
                        Options.MULTI_ROW,
                        Options.TWISTS,
                        Options.PROGRESS_POINTS,
                        Options.SPEED_POINTS,
                        Options.PROGRESS,
                        Options.LEVEL_BLOCKS,
                        Options.LEVELS_BY,
                        Options.LEVEL_EVERY,
                        Options.LAST_LEVEL);
            case SAVE -> List.of();
        };
    }
}
