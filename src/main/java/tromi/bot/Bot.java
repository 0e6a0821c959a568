package tromi.bot;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tromi.bot.attack.AttackSearch;
import tromi.bot.moves.HeldInputs;
import tromi.bot.moves.InputPath;
import tromi.bot.moves.InputSpeed;
import tromi.bot.moves.MoveFinder;
import tromi.bot.strategy.Dellacherie;
import tromi.bot.strategy.GameObserver;
import tromi.bot.strategy.Lookahead;
import tromi.bot.strategy.PathScores;
import tromi.bot.strategy.Strategy;
import tromi.engine.Buttons;
import tromi.engine.Game;
import tromi.engine.SeededRandom;
import tromi.rules.Mode;

/** A player: it is shown a game before each frame, and says which buttons it holds. It never changes the game. */
public final class Bot {
    /** Apart from the streams that the engine takes from a seed. */
    private static final int ERROR_STREAM = 16;

    private static final int UNDECIDED = -1;
    private static final int WIDTH_TO_WATCH = 30;

    private final Strategy strategy;
    private final InputSpeed inputSpeed;
    private final ErrorModel errorModel;
    private final SeededRandom random;
    private final GameObserver observer;
    private @Nullable InputPath path;
    private List<Integer> plan = List.of();
    private int heldInput = UNDECIDED;
    /** Of the plan, or of the input held between pieces. */
    private int framesDone;

    /** The seed is only for its errors. */
    public Bot(Mode mode, Strength strength, int seed) {
        this(mode, strategyFor(mode, strength), strength.inputSpeed(), strength.errorModel(), seed);
    }

    Bot(Mode mode, Strategy strategy, InputSpeed inputSpeed, ErrorModel errorModel, int seed) {
        this.strategy = strategy;
        this.inputSpeed = inputSpeed;
        this.errorModel = errorModel;
        random = new SeededRandom(seed, ERROR_STREAM);
        observer = new GameObserver(mode, inputSpeed);
    }

    /** Dellacherie's choices, made with the same input speed as the bot's at full strength. */
    public static Bot dellacherie(Mode mode) {
        return new Bot(mode, new Dellacherie(), InputSpeed.PERFECT, ErrorModel.NONE, 0);
    }

    /** The same choices at this strength's input speed: a small part of its thinking, where any fair play will do. */
    public static Bot dellacherie(Mode mode, Strength strength) {
        return new Bot(mode, new Dellacherie(), strength.inputSpeed(), ErrorModel.NONE, 0);
    }

    /** For the next frame of a game that is not over. */
    public int buttons(Game game) {
        if (observer.follow(game)) {
            path = null;
            plan = List.of();
            heldInput = UNDECIDED;
            framesDone = 0;
        }
        if (game.piece() == null) {
            heldInput = heldInput == UNDECIDED ? chooseHeldInput(game) : heldInput;
            return HeldInputs.heldAt(framesDone++, heldInput, inputSpeed);
        }
        if (framesDone >= plan.size()) {
            List<InputPath> paths = MoveFinder.paths(game, inputSpeed);
            path = errorModel.choose(paths, new PathScores(strategy, observer.visible(game), paths), random);
            plan = path.buttons();
            framesDone = 0;
        }
        return plan.get(framesDone++);
    }

    /** For the piece in play; null between pieces. */
    public @Nullable InputPath path() {
        return path;
    }

    private int chooseHeldInput(Game game) {
        List<HeldInputs> options = inputSpeed.prepares() ? HeldInputs.all(game, inputSpeed) : List.of();
        return options.isEmpty()
                ? Buttons.NONE
                : strategy.chooseHeldInputs(options, observer.visible(game)).buttons();
    }

    /** Without delays, the bot places twenty pieces a second, and must think that fast to be watched. */
    private static Strategy strategyFor(Mode mode, Strength strength) {
        if (AttackSearch.suits(mode) && strength == Strength.FULL) {
            return new AttackSearch(mode, mode.rules().attack() == null ? WIDTH_TO_WATCH : AttackSearch.FULL_WIDTH);
        }
        if (strength != Strength.FULL) {
            return new Lookahead(mode, strength.inputSpeed(), false, 8);
        }
        boolean hurried = mode.newGame(0).speed().entryDelay() == 0;
        return hurried
                ? new Lookahead(mode, strength.inputSpeed(), false, 4)
                : new Lookahead(mode, strength.inputSpeed(), true, 8, 3);
    }
}
