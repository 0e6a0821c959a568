package tromi.rules;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tromi.engine.Rules;
import tromi.engine.Speed;
import tromi.engine.SpeedCurve;
import tromi.rules.goal.LineGoal;
import tromi.rules.lock.LowestRowTimer;
import tromi.rules.pieces.Tetrominoes;
import tromi.rules.randomizer.Randomizers;
import tromi.rules.rotation.TromiRotation;
import tromi.rules.scoring.EfficiencyScoring;
import tromi.rules.speed.ScoreLevels;
import tromi.rules.speed.TromiSpeeds;

/** The built-in modes. */
public final class Modes {
    private static final Speed TRAINING_SPEED = TromiSpeeds.step(Speed.TWENTY_G, 20, Speed.NO_LOCK_TIMER, 8);

    public static final Mode TROMI = new Mode("tromi", "Tromi", tromiAt(new TromiSpeeds()), true);
    public static final Mode TRAINING =
            new Mode("tromi-training", "20G training", tromiAt(tally -> TRAINING_SPEED), false);
    public static final List<Mode> ALL = List.of(TROMI, TRAINING);

    private Modes() {}

    public static @Nullable Mode withId(String id) {
        for (Mode mode : ALL) {
            if (mode.id().equals(id)) {
                return mode;
            }
        }
        return null;
    }

    private static Rules tromiAt(SpeedCurve speed) {
        return new Rules(
                /* width= */ 10,
                /* height= */ 20,
                Tetrominoes.ALL,
                /* previews= */ 1,
                new TromiRotation(),
                Randomizers.TROMI,
                LowestRowTimer::new,
                EfficiencyScoring::new,
                speed,
                new ScoreLevels(60_000, 9, EfficiencyScoring.MAX_SCORE),
                new LineGoal(300));
    }
}
