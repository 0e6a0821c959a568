package tromi.play.words;

import java.util.ArrayList;
import java.util.List;
import tromi.engine.Game;
import tromi.engine.Lock;
import tromi.play.Milestones;
import tromi.rules.Count;
import tromi.rules.GameClock;
import tromi.rules.config.ModeConfig;
import tromi.rules.config.Options;
import tromi.rules.json.Ascii;
import tromi.rules.scoring.EfficiencyScoring;
import tromi.rules.scoring.Scorings;
import tromi.rules.speed.ProgressLevels;
import tromi.text.Text;

/** A figure that is shown beside the field and in the results, in the modes that it means something in. */
public enum Stat {
    SCORE(Count.SCORE),
    LEVEL(Count.LEVEL),
    GARBAGE_LEFT(Count.GARBAGE),
    LINES(Count.LINES),
    PIECES(Count.PIECES),
    EFFICIENCY(Count.NONE),
    COMBO(Count.NONE),
    STREAK(Count.NONE),
    PACE(Count.NONE),
    TIME(Count.TIME);

    private final Count count;

    Stat(Count count) {

        this.count = count;
    }

    /** Those of a game in play, led by the one that the mode is ranked by. */
    public static List<Stat> inPlay(ModeConfig config) {
        List<Stat> stats = new ArrayList<>();
        for (Stat stat : values()) {
            if (stat.isIn(config)) {
                stats.add(stat.count == config.get(Options.RANKED_BY) ? 0 : stats.size(), stat);
            }
        }
        return stats;
    }

    /** Those of a game that is over, in the same order. */
    public static List<Stat> inResults(ModeConfig config) {
        List<Stat> stats = inPlay(config);
        stats.remove(COMBO);
        stats.remove(STREAK);
        if (!stats.contains(PIECES)) {
            stats.add(stats.indexOf(LINES) + 1, PIECES);
        }
        return stats;
    }

    public String id() {
        return Ascii.camelCase(this);
    }

    public String label() {
        return Text.of("stat." + id());
    }

    /** A clock shows tenths where the game is against it, and counts down to a goal of time. */
    public String inPlay(ModeConfig config, Game game) {
        if (this != TIME) {
            return exact(game);
        }
        boolean countsDown = isGoal(config);
        int frames = countsDown ? config.target() * Game.FRAMES_PER_SECOND - game.frames() : game.frames();
        if (game.isOver() && isRaced(config)) {
            return ClockText.exact(frames);
        }
        return isRaced(config) ? ClockText.quick(frames) : GameClock.plain(frames);
    }

    /** How often the clock's text changes. */
    public static int framesPerTick(ModeConfig config) {
        return isRaced(config) ? Game.FRAMES_PER_SECOND / 10 : Game.FRAMES_PER_SECOND;
    }

    public String exact(Game game) {
        Lock lock = game.lastLock();
        return switch (this) {
            case SCORE -> Text.number(game.score());
            case LEVEL, GARBAGE_LEFT, LINES, PIECES -> Text.number(count.of(game));
            case EFFICIENCY ->
                game.placed() > 0 && game.scoring() instanceof EfficiencyScoring scoring
                        ? Figures.efficiency(scoring.efficiency())
                        : "—";
            case COMBO ->
                lock != null && lock.award().combo() > 1 ? "×" + lock.award().combo() : "—";
            case STREAK -> game.scoring().isBackToBackReady() ? Text.of("stat.ready") : "—";
            case PACE -> Figures.pace(game.placed(), game.frames());
            case TIME -> ClockText.exact(game.frames());
        };
    }

    /** What the figure is heading for, such as "of 300"; or nothing. */
    public String target(ModeConfig config, Game game) {
        if (this == LEVEL && config.hasArcadeLevel() && config.get(Options.LEVEL_BLOCKS)) {
            int sectionEnd = Milestones.at(config, game.level()) + ProgressLevels.SECTION;
            return Text.of(
                    "stat.target",
                    "target",
                    Math.min(sectionEnd, game.rules().progress().end()));
        }
        return this != TIME && this != GARBAGE_LEFT && isGoal(config)
                ? Text.of("stat.target", "target", config.target())
                : "";
    }

    public boolean isGoal(ModeConfig config) {
        return count != Count.NONE && count == config.get(Options.GOAL);
    }

    private static boolean isRaced(ModeConfig config) {
        return TIME.isGoal(config) || config.get(Options.RANKED_BY) == Count.TIME;
    }

    private boolean isIn(ModeConfig config) {
        Scorings scoring = config.get(Options.SCORING);
        return switch (this) {
            case SCORE -> config.hasScore();
            case LEVEL -> config.hasLevels();
            case GARBAGE_LEFT -> isGoal(config);
            case LINES, TIME -> true;
            case PIECES -> isGoal(config) || !config.hasScore();
            case EFFICIENCY -> scoring == Scorings.TROMI;
            case COMBO -> scoring == Scorings.TESSELLATE || scoring == Scorings.MODERN;
            case STREAK -> scoring == Scorings.MODERN;
            case PACE -> scoring != Scorings.TROMI;
        };
    }
}
