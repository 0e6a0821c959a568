package tromi.learn;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import tromi.bot.moves.FinesseInputs;
import tromi.bot.moves.InputAction;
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
    /** At each speed, beyond one for each piece. The search runs in the page, so it must give up soon. */
    private static final int SPARE_SEARCHES = 40;

    private final Drill drill;
    private final Handling handling;
    private final Picture picture;
    private final InputSpeed speed;
    /** The buttons that the attempt has had. */
    private final List<Integer> played = new ArrayList<>();

    private DrillAttempt attempt;
    private int searchesLeft;

    private DrillSolver(Drill drill, Handling handling, Picture picture, InputSpeed speed) {
        this.drill = drill;
        this.handling = handling;
        this.picture = picture;
        this.speed = speed;
        attempt = new DrillAttempt(drill, handling);
        searchesLeft = drill.goal().pieces() + SPARE_SEARCHES;
    }

    /** The buttons of each frame, for the first picture. Empty if it has none, or no way to it was found. */
    public static List<Integer> solve(Drill drill, Handling handling) {
        List<Picture> pictures = drill.goal().pictures();
        for (InputSpeed speed : pictures.isEmpty() ? List.<InputSpeed>of() : SLOWEST_FIRST) {
            DrillSolver solver = new DrillSolver(drill, handling, pictures.get(0), speed);
            if (solver.goesOnToSolve()) {
                return solver.played;
            }
        }
        return List.of();
    }

    private boolean goesOnToSolve() {
        if (attempt.verdict() != DrillVerdict.UNDECIDED) {
            // No other order of the same pieces would be much quicker.
            searchesLeft = attempt.verdict() == DrillVerdict.TOO_SLOW ? 0 : searchesLeft;
            return attempt.verdict() == DrillVerdict.SOLVED;
        }
        Game game = attempt.game().copy();
        PlacedPieces placed = attempt.placed();
        int frames = played.size();
        for (int early : earlyButtons(game)) {
            for (List<Integer> buttons :
                    searchesLeft-- > 0 ? waysOn(game.copy(), placed, early) : List.<List<Integer>>of()) {
                rewindTo(frames);
                play(buttons);
                if (goesOnToSolve()) {
                    return true;
                }
                if (searchesLeft <= 0) {
                    return false;
                }
            }
        }
        return false;
    }

    private void rewindTo(int frames) {
        if (played.size() > frames) {
            List<Integer> start = List.copyOf(played.subList(0, frames));
            attempt = new DrillAttempt(drill, handling);
            played.clear();
            play(start);
        }
    }

    private void play(List<Integer> buttons) {
        buttons.forEach(attempt::step);
        played.addAll(buttons);
    }

    /** The buttons that take the next piece to each place in the picture, with these held as it appears. */
    private List<List<Integer>> waysOn(Game game, PlacedPieces placed, int early) {
        List<Integer> waiting = new ArrayList<>();
        while (game.piece() == null && !game.isOver()) {
            waiting.add(waiting.isEmpty() ? Buttons.NONE : early);
            game.step(waiting.get(waiting.size() - 1));
        }
        boolean finesse = drill.goal().rules().contains(DrillGoal.Rule.FEWEST_PRESSES);
        return MoveFinder.paths(game, speed).stream()
                .filter(path -> picture.contains(placed.blocksOf(path.piece(), game.field())))
                .map(path -> finesse && !path.holds() ? FinesseInputs.to(path, game) : path.buttons())
                .map(buttons ->
                        Stream.concat(waiting.stream(), buttons.stream()).toList())
                .toList();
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
