package tromi.engine;

import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * The parts that a game is composed of.
 *
 * @param attack null if clears send nothing
 */
public record Rules(
        int width,
        int height,
        int hiddenRows,
        List<Piece> pieces,
        int previews,
        Controls controls,
        RotationSystem rotation,
        IntFunction<Randomizer> randomizerForSeed,
        LockTimer.Resets lockResets,
        Scoring.Factory scoring,
        SpeedCurve speed,
        Progress progress,
        Levels levels,
        Garbage garbage,
        @Nullable AttackRules attack,
        Goal goal) {

    public Field emptyField() {
        return new Field(width, height, hiddenRows);
    }

    /** The same with no goal. */
    public Rules endless() {
        return new Rules(
                width,
                height,
                hiddenRows,
                pieces,
                previews,
                controls,
                rotation,
                randomizerForSeed,
                lockResets,
                scoring,
                speed,
                progress,
                levels,
                garbage,
                attack,
                counts -> false);
    }
}
