package tromi.play.stats;

import org.jspecify.annotations.Nullable;
import tromi.engine.Game;
import tromi.rules.Count;
import tromi.rules.config.ModeConfig;
import tromi.rules.config.Options;

/** The score that a game ends at if what is left of its goal brings points at the same rate as what has been played. */
public final class Projection {
    /** Before this share of the way, one clear decides the rate. */
    private static final int FIRST_SHARE = 30;

    private static final int ROUNDED_TO = 100;

    private final ModeConfig config;
    private final Count goal;
    private final int startScore;
    private final int startProgress;

    Projection(ModeConfig config, Game start) {
        this.config = config;
        goal = config.get(Options.GOAL);
        startScore = start.score();
        startProgress = goal.of(start);
    }

    /** Whether the mode has a score, and an end that can be counted towards. */
    public boolean isPossible() {
        return config.hasScore() && goal != Count.NONE && goal != Count.GARBAGE;
    }

    /** Null while it is too early to say. */
    public @Nullable Integer scoreOf(Game game) {
        int played = goal.of(game) - startProgress;
        if (!isPossible() || played <= 0 || played * FIRST_SHARE < config.target() - startProgress) {
            return null;
        }
        int left = Math.max(0, config.target() - goal.of(game));
        double more = (double) (game.score() - startScore) * left / played;
        double rounded = Math.floor((game.score() + more) / ROUNDED_TO + 0.5) * ROUNDED_TO;
        return left == 0
                ? game.score()
                : (int) Math.min(config.get(Options.SCORING).ceiling(), Math.max(game.score(), rounded));
    }
}
