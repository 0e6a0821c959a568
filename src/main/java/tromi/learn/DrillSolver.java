package tromi.learn;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import tromi.bot.moves.FinesseInputs;
import tromi.bot.moves.InputAction;
import tromi.bot.moves.InputPath;
import tromi.bot.moves.InputSpeed;
import tromi.bot.moves.MoveFinder;
import tromi.engine.Buttons;
import tromi.engine.Controls;
import tromi.engine.Game;
import tromi.engine.Handling;

/** Finds the buttons for one of a drill's pictures, pressed as slowly as the drill allows so that they can be followed. */
public final class DrillSolver {
    private static final List<InputSpeed> SLOWEST_FIRST = List.of(
            new InputSpeed(36, 24, true),
            new InputSpeed(16, 12, true),
            new InputSpeed(10, 6, true),
            InputSpeed.PERFECT);
    /** A picture with more dead ends than this is given up, as the search runs in the page. */
    private static final int MOST_STEPS = 300;

    private final Drill drill;
    private final Handling handling;
    private final Picture picture;
    private final InputSpeed speed;
    private int steps;

    private DrillSolver(Drill drill, Handling handling, Picture picture, InputSpeed speed) {
        this.drill = drill;
        this.handling = handling;
        this.picture = picture;
        this.speed = speed;
    }

    /** The buttons of each frame, for the first picture. Empty if it has none, or no way to it was found. */
    public static List<Integer> solve(Drill drill, Handling handling) {
        List<Picture> pictures = drill.goal().pictures();
        for (InputSpeed speed : pictures.isEmpty() ? List.<InputSpeed>of() : SLOWEST_FIRST) {
            List<Integer> buttons = new DrillSolver(drill, handling, pictures.get(0), speed).after(List.of());
            if (!buttons.isEmpty()) {
                return buttons;
            }
        }
        return List.of();
    }

    private List<Integer> after(List<Integer> played) {
        DrillAttempt attempt = new DrillAttempt(drill, handling);
        played.forEach(attempt::step);
        if (attempt.verdict() != DrillVerdict.UNDECIDED || ++steps > MOST_STEPS) {
            return attempt.verdict() == DrillVerdict.SOLVED ? played : List.of();
        }
        for (int early : earlyButtons(attempt.game())) {
            List<Integer> solution = withNextPiece(attempt, played, early);
            if (!solution.isEmpty()) {
                return solution;
            }
        }
        return List.of();
    }

    private List<Integer> withNextPiece(DrillAttempt attempt, List<Integer> played, int early) {
        Game game = attempt.game().copy();
        List<Integer> waited = new ArrayList<>(played);
        for (int frame = 0; game.piece() == null && !game.isOver(); frame++) {
            waited.add(frame == 0 ? Buttons.NONE : early);
            game.step(waited.get(waited.size() - 1));
        }
        for (InputPath path : MoveFinder.paths(game, speed)) {
            if (picture.contains(attempt.placed().blocksOf(path.piece(), game.field()))) {
                boolean finesse = drill.goal().rules().contains(DrillGoal.Rule.FEWEST_PRESSES) && !path.holds();
                List<Integer> buttons = finesse ? FinesseInputs.to(path, game) : path.buttons();
                List<Integer> solution =
                        after(Stream.concat(waited.stream(), buttons.stream()).toList());
                if (!solution.isEmpty()) {
                    return solution;
                }
            }
        }
        return List.of();
    }

    /** What may be held as the next piece appears, simplest first. */
    private static List<Integer> earlyButtons(Game game) {
        Controls controls = game.rules().controls();
        if (game.piece() != null || game.speed().entryDelay() == 0) {
            return List.of(Buttons.NONE);
        }
        List<Integer> options = new ArrayList<>();
        for (int shift : new int[] {Buttons.NONE, Buttons.LEFT, Buttons.RIGHT}) {
            for (int rotate : controls.irs() ? InputAction.rotateButtons(controls) : new int[] {Buttons.NONE}) {
                options.add(shift | rotate);
            }
        }
        return options;
    }
}
