package tromi.learn;

import java.util.stream.IntStream;
import tromi.engine.Buttons;
import tromi.engine.Handling;
import tromi.replay.Recording;
import tromi.replay.Replay;
import tromi.replay.SeedSource;
import tromi.replay.Setup;
import tromi.rules.Mode;
import tromi.rules.scenario.InputScript;

/** Drills for tests, written as their files are but with single quotes. */
public final class Drills {
    private Drills() {}

    public static Drill of(String members) {
        return DrillFile.parse(("{'version': 1, " + members + "}").replace('\'', '"'));
    }

    public static DrillAttempt solved(Drill drill, Handling handling) {
        DrillAttempt attempt = new DrillAttempt(drill, handling);
        DrillSolver.solve(drill, handling).forEach(attempt::step);
        return attempt;
    }

    /** The inputs start once the first piece is in play. */
    static DrillAttempt played(Drill drill, String inputs) {
        DrillAttempt attempt = new DrillAttempt(drill, Handling.USUAL);
        while (attempt.game().piece() == null) {
            attempt.step(Buttons.NONE);
        }
        for (String run : inputs.split(" ", -1)) {
            int buttons = InputScript.buttonsIn(run.substring(run.indexOf(':') + 1));
            IntStream.range(0, Integer.parseInt(run.substring(0, run.indexOf(':'))))
                    .forEach(frame -> attempt.step(buttons));
        }
        return attempt;
    }

    /** A game in which every piece is dropped where it appears. */
    public static Replay careless(Mode mode, int seed, int pieces) {
        Recording game = new Recording("game" + seed, Setup.fresh(mode, seed, SeedSource.RANDOM, Handling.USUAL));
        while (game.game().placed() < pieces && !game.game().isOver()) {
            game.step(game.game().frames() % 2 == 0 ? Buttons.DOWN : Buttons.DOWN | Buttons.HARD_DROP);
        }
        game.game().giveUp();
        return game.replay("Ana", 0);
    }
}
