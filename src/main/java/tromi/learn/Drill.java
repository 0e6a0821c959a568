package tromi.learn;

import java.util.List;
import tromi.engine.Buttons;
import tromi.engine.Game;
import tromi.engine.Handling;
import tromi.engine.StartState;
import tromi.rules.Mode;
import tromi.rules.config.ModeConfig;
import tromi.rules.config.Options;
import tromi.rules.config.RulesFactory;

/**
 * A position and a goal. Lessons, puzzles and shared positions are all drills.
 *
 * @param name as its author typed it; may be empty
 * @param start its handling is not used: everyone plays with their own
 */
public record Drill(String name, Mode mode, StartState start, DrillGoal goal) {
    public Drill with(DrillGoal other) {
        return new Drill(name, mode, start, other);
    }

    public Drill named(String other) {
        return new Drill(other, mode, start, goal);
    }

    /** No garbage rises and only the drill's goal ends it. The first piece has an entry delay too, to charge DAS in. */
    Game newGame(Handling handling) {
        ModeConfig calm = mode.config().with(Options.GARBAGE_RISES, false);
        Game game = new Game(RulesFactory.of(calm).endless(), start.withHandling(handling));
        game.delayFirstPiece();
        return game;
    }

    /** The game as its first piece appears, to look at. */
    public Game opening() {
        Game game = newGame(Handling.USUAL);
        while (game.piece() == null && !game.isOver()) {
            game.step(Buttons.NONE);
        }
        return game;
    }

    /** A position with a goal to start from, for whoever shares it to change. */
    public static Drill from(Mode mode, StartState start) {
        return new Drill("", mode, start, new DrillGoal(DrillGoal.Aim.LINES, 4, 12, 0, List.of(), List.of(), false));
    }
}
