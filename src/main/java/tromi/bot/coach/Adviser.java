package tromi.bot.coach;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tromi.bot.evaluation.Objective;
import tromi.bot.moves.HeldInputs;
import tromi.bot.moves.InputPath;
import tromi.bot.moves.InputSpeed;
import tromi.bot.moves.MoveFinder;
import tromi.bot.moves.Placement;
import tromi.bot.strategy.GameObserver;
import tromi.bot.strategy.Lookahead;
import tromi.bot.strategy.PathScores;
import tromi.bot.strategy.Strategy;
import tromi.bot.strategy.VisibleState;
import tromi.engine.Buttons;
import tromi.engine.Game;
import tromi.replay.Replay;
import tromi.rules.Mode;

/** Chooses as the bot does, but only among the places that a practised player can reach in time. */
public final class Adviser {
    static final InputSpeed HUMAN_SPEED = new InputSpeed(10, 6, true);

    private final Mode mode;
    private final Lookahead lookahead;
    private final Strategy strategy;

    public Adviser(Mode mode) {
        this.mode = mode;
        lookahead = new Lookahead(mode, HUMAN_SPEED, false, 10);
        strategy = Searches.forSpinsOr(mode, 40, lookahead);
    }

    public Mode mode() {
        return mode;
    }

    /** A hint for the piece in play where this game stands; null if there is none. */
    public @Nullable Advice forPieceIn(Replay soFar) {
        Game game = soFar.setup().newGame();
        GameObserver observer = new GameObserver(mode, HUMAN_SPEED);
        while (game.frames() < soFar.inputLog().frames() && !game.isOver()) {
            soFar.inputLog().step(game);
            observer.follow(game);
        }
        List<InputPath> paths = MoveFinder.paths(game, HUMAN_SPEED);
        InputPath best = paths.isEmpty() ? null : new PathScores(strategy, observer.visible(game), paths).best(paths);
        return best == null ? null : adviceFrom(Buttons.NONE, best);
    }

    /** Null if no better place could have been reached. */
    @Nullable
    Suspect suspectIn(Decision decision) {
        HeldInputs heldInput = heldInputFor(decision);
        VisibleState visible = decision.visible();
        // The network may trade a clean place for an overhang, but nobody would learn from that.
        int mostCovered =
                Math.max(visible.position().features().coveredCells(), coveredAfter(visible, decision.played()));
        List<InputPath> paths = new ArrayList<>(heldInput.paths());
        paths.removeIf(path -> coveredAfter(visible, path.placement()) > mostCovered);
        PathScores pathScores = new PathScores(strategy, visible, paths);
        InputPath best = pathScores.best(paths);
        double regret =
                best == null ? 0 : strategy.losses(visible, List.of(decision.played()))[0] - pathScores.placeLoss(best);
        if (best == null || regret <= 0) {
            return null;
        }
        Mistake mistake = new Mistake(
                decision.number(),
                decision.spawned().frames(),
                decision.before().frames(),
                PieceCells.of(decision.played().piece()),
                adviceFrom(heldInput.buttons(), best),
                (int) (regret * Objective.POINTS_PER_UNIT),
                new Reasons(mode, visible, lookahead, decision.played(), best.placement()).first());
        return new Suspect(mistake, decision, best.placement());
    }

    /** The presses that lock a piece in this place soonest. None if it is out of reach. */
    List<Press> quickestTo(PieceCells place, Game before, Game spawned) {
        List<HeldInputs> options = new ArrayList<>(optionsBefore(before, spawned));
        if (options.isEmpty()) {
            options.add(new HeldInputs(Buttons.NONE, MoveFinder.paths(spawned, HUMAN_SPEED)));
        }
        List<Press> quickest = List.of();
        int least = Integer.MAX_VALUE;
        for (HeldInputs option : options) {
            for (InputPath path : option.paths()) {
                if (place.isAt(path.piece()) && path.buttons().size() < least) {
                    least = path.buttons().size();
                    quickest = adviceFrom(option.buttons(), path).presses();
                }
            }
        }
        return quickest;
    }

    /** Chosen, as the player's was, before the preview moved on. A hold as the piece entered stays as it was. */
    private HeldInputs heldInputFor(Decision decision) {
        List<HeldInputs> options = optionsBefore(decision.before(), decision.spawned());
        return options.isEmpty()
                ? new HeldInputs(Buttons.NONE, MoveFinder.paths(decision.spawned(), HUMAN_SPEED))
                : strategy.chooseHeldInputs(options, decision.visible().beforeSpawn());
    }

    private static List<HeldInputs> optionsBefore(Game before, Game spawned) {
        return before.piece() == null && spawned.canHold() ? HeldInputs.all(before, HUMAN_SPEED) : List.of();
    }

    private int coveredAfter(VisibleState visible, Placement placement) {
        return lookahead.evaluate(visible, placement).after().features().coveredCells();
    }

    private Advice adviceFrom(int heldInput, InputPath path) {
        return new Advice(
                PieceCells.of(path.piece()),
                path.holds(),
                InputSteps.of(heldInput, path, mode.rules().controls()));
    }
}
