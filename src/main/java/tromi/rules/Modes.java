package tromi.rules;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tromi.engine.HardDrop;
import tromi.rules.config.ModeConfig;
import tromi.rules.config.ModeConfigJson;
import tromi.rules.config.Options;
import tromi.rules.json.Fingerprint;
import tromi.rules.lock.LockReset;
import tromi.rules.pieces.PieceSet;
import tromi.rules.randomizer.Randomizers;
import tromi.rules.rotation.Rotations;
import tromi.rules.scoring.Scorings;
import tromi.rules.speed.SpeedTables;

/** The built-in modes, and the identity of all others. */
public final class Modes {
    private static final String GRADED_ID = "tromi";

    private static final ModeConfig SPRINT = ModeConfig.TROMI
            .with(Options.HIDDEN_ROWS, true)
            .with(Options.RANDOMIZER, Randomizers.BAG)
            .with(Options.PREVIEWS, 5)
            .with(Options.HOLD, true)
            .with(Options.HARD_DROP, HardDrop.LOCKING)
            .with(Options.SOFT_DROP_LOCKS, false)
            .with(Options.ROTATION, Rotations.SRS)
            .with(Options.IRS, false)
            .with(Options.HALF_TURNS, true)
            .with(Options.LOCK_RESET, LockReset.MOVE)
            .with(Options.OWN_HANDLING, true)
            .with(Options.SPEEDS, SpeedTables.SPRINT)
            .with(Options.LEVELS_BY, Count.NONE);

    public static final Mode TROMI =
            builtIn(GRADED_ID, "Tromi", "300 lines, from a gentle fall to 20G, for your grade.", ModeConfig.TROMI);

    public static final Mode TRAINING = builtIn(
            "tromi-training",
            "20G training",
            "Pieces land at once, and lock only on down.",
            ModeConfig.TROMI.with(Options.SPEEDS, SpeedTables.TRAINING));

    public static final Mode PENTOMINO = builtIn(
            "tromi-pentomino",
            "Pentomino Tromi",
            "Tromi with eighteen pieces of five cells.",
            ModeConfig.TROMI.with(Options.PIECES, PieceSet.PENTOMINOES));

    public static final Mode MODERN = builtIn(
            "modern",
            "Modern",
            "Hold, hard drop, T-spins and rising garbage.",
            SPRINT.with(Options.PREVIEWS, 3)
                    .with(Options.SPEED_BY, Count.LEVEL)
                    .with(Options.SPEEDS, SpeedTables.MODERN)
                    .with(Options.LEVELS_BY, Count.TIME)
                    .with(Options.LEVEL_EVERY, 30)
                    .with(Options.LAST_LEVEL, 999)
                    .with(Options.GARBAGE_RISES, true)
                    .with(Options.SCORING, Scorings.MODERN)
                    .with(Options.GOAL, Count.NONE));

    public static final Mode FORTY_LINES = builtIn(
            "forty-lines",
            "40 Lines",
            "Forty lines, as fast as your hands can go.",
            SPRINT.with(Options.SCORING, Scorings.NONE).with(Options.TARGET, 40).with(Options.RANKED_BY, Count.TIME));

    public static final Mode DIG_RACE = builtIn(
            "dig-race",
            "Dig Race",
            "Clear ten rows of garbage as fast as you can.",
            FORTY_LINES
                    .config()
                    .with(Options.START_ROWS, 10)
                    .with(Options.MESSY, true)
                    .with(Options.GOAL, Count.GARBAGE));
    public static final Mode TWO_MINUTES = builtIn(
            "two-minutes",
            "2 Minute Speed Run",
            "Speed, big clears and combos multiply.",
            SPRINT.with(Options.SCORING, Scorings.TESSELLATE)
                    .with(Options.GOAL, Count.TIME)
                    .with(Options.TARGET, 120));

    public static final Mode JAPANESE = builtIn(
            "20g-japanese",
            "20G Japanese",
            "The arcade at full gravity, up to level 999.",
            ModeConfig.TROMI
                    .with(Options.HIDDEN_ROWS, true)
                    .with(Options.RANDOMIZER, Randomizers.TGM2)
                    .with(Options.ROTATION, Rotations.ARS)
                    .with(Options.LOCK_RESET, LockReset.STEP)
                    .with(Options.SPEED_BY, Count.LEVEL)
                    .with(Options.SPEEDS, SpeedTables.JAPANESE)
                    .with(Options.PROGRESS, Count.LEVEL)
                    .with(Options.LEVEL_BLOCKS, true)
                    .with(Options.SCORING, Scorings.TESSELLATE)
                    .with(Options.GOAL, Count.LEVEL)
                    .with(Options.TARGET, 999));

    public static final Mode VERSUS = builtIn(
            "versus",
            "Versus",
            "Your clears send garbage. The last one standing wins.",
            FORTY_LINES
                    .config()
                    .with(Options.SPEED_BY, Count.TIME)
                    .with(Options.SPEEDS, SpeedTables.VERSUS)
                    .with(Options.ATTACK, true)
                    .with(Options.GOAL, Count.NONE)
                    .with(Options.RANKED_BY, Count.LINES));

    /** Those for one player. */
    public static final List<Mode> ALL =
            List.of(TROMI, TRAINING, PENTOMINO, MODERN, FORTY_LINES, DIG_RACE, TWO_MINUTES, JAPANESE);

    public static final List<Mode> WITH_VERSUS =
            Stream.concat(ALL.stream(), Stream.of(VERSUS)).toList();

    private Modes() {}

    public static @Nullable Mode withId(String id) {
        return WITH_VERSUS.stream()
                .filter(mode -> mode.id().equals(id))
                .findFirst()
                .orElse(null);
    }

    /** A mode with the rules of a built-in one is that one under another name. Refuses what cannot be played. */
    public static Mode custom(String name, String description, ModeConfig config) {
        String canonical = ModeConfigJson.canonical(config).toString();
        for (Mode mode : WITH_VERSUS) {
            if (ModeConfigJson.canonical(mode.config()).toString().equals(canonical)) {
                return builtIn(mode.id(), name, description, config);
            }
        }
        return new Mode("custom-" + Fingerprint.of(canonical), name, description, config, false);
    }

    private static Mode builtIn(String id, String name, String description, ModeConfig config) {
        return new Mode(id, name, description, config, id.equals(GRADED_ID));
    }
}
