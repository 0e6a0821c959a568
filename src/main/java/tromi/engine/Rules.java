package tromi.engine;

import java.util.List;

/** The parts that a game is composed of. */
public record Rules(
        int width,
        int height,
        List<Piece> pieces,
        int previews,
        RotationSystem rotation,
        Randomizer.Factory randomizer,
        LockTimer.Factory lockTimer,
        Scoring.Factory scoring,
        SpeedCurve speed,
        Levels levels,
        Goal goal) {

    public Field emptyField() {
        return new Field(width, height);
    }
}
