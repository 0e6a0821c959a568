package tromi.play;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tromi.engine.Handling;
import tromi.engine.Speed;
import tromi.engine.StartState;
import tromi.replay.Assist;
import tromi.replay.SeedSource;
import tromi.replay.Setup;
import tromi.rules.LevelStarts;
import tromi.rules.Mode;
import tromi.rules.scenario.FieldText;

/** A practice game that starts at one of its mode's levels. */
public record LevelPractice(Mode mode, int level) {
    /** Null if the game is no practice, or started from any other position. */
    public static @Nullable LevelPractice of(Setup setup) {
        if (!setup.assists().contains(Assist.PRACTICE) || setup.assists().contains(Assist.TAKEN_OVER)) {
            return null;
        }
        LevelStarts starts = new LevelStarts(setup.mode());
        int level = setup.newGame().level();
        StartState own = setup.startState();
        return starts.has(level) && isSamePosition(own, starts.start(level, own.seed(), own.handling()))
                ? new LevelPractice(setup.mode(), level)
                : null;
    }

    public Setup setup(int seed, SeedSource source, Handling handling) {
        return new Setup(mode, new LevelStarts(mode).start(level, seed, handling), source, List.of(Assist.PRACTICE));
    }

    /** As the level begins. */
    public Speed speed() {
        return setup(0, SeedSource.CHOSEN, Handling.USUAL).newGame().speed();
    }

    private static boolean isSamePosition(StartState one, StartState other) {
        return one.firstPieces().isEmpty()
                && one.held() == null
                && one.score() == other.score()
                && one.lines() == other.lines()
                && one.headStart().equals(other.headStart())
                && FieldText.rows(one.field()).equals(FieldText.rows(other.field()));
    }
}
