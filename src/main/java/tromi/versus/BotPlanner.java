package tromi.versus;

import java.util.List;
import java.util.function.Consumer;
import tromi.bot.moves.InputPath;
import tromi.bot.moves.MoveFinder;
import tromi.bot.strategy.GameObserver;
import tromi.bot.strategy.PathScores;
import tromi.bot.strategy.Strategy;
import tromi.engine.Game;
import tromi.engine.SeededRandom;
import tromi.replay.Recording;
import tromi.rules.Mode;

/** Our bot's choices in one round. It answers at once. */
public final class BotPlanner implements Planner {
    /** Apart from the streams that the engine takes from a seed. Each seat has its own. */
    private static final int FIRST_ERROR_STREAM = 16;

    private final BotStyle style;
    private final Strategy strategy;
    private final GameObserver observer;
    private final SeededRandom random;

    /** The round's seed and the seat are only for its errors. */
    public BotPlanner(Mode mode, BotStyle style, int seed, int seat) {
        this.style = style;
        strategy = style.strategy().apply(mode);
        observer = new GameObserver(mode, style.hands());
        random = new SeededRandom(seed, FIRST_ERROR_STREAM + seat);
    }

    @Override
    public void plan(Recording side, int startFrame, Consumer<Plan> then) {
        then.accept(plan(side.game(), startFrame));
    }

    public Plan plan(Game game, int startFrame) {
        observer.follow(game);
        Game then = Plan.idleUntil(game, startFrame);
        if (then == null) {
            return Plan.NONE;
        }
        List<InputPath> paths = MoveFinder.paths(then, style.hands());
        paths.removeIf(path -> path.holds() && !style.holds());
        return Plan.of(style.errors().choose(paths, new PathScores(strategy, observer.visible(game), paths), random));
    }
}
