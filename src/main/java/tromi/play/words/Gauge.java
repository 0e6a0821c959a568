package tromi.play.words;

import java.util.ArrayList;
import java.util.List;
import tromi.engine.Game;
import tromi.engine.Lock;
import tromi.play.Milestones;
import tromi.rules.Count;
import tromi.rules.json.Ascii;
import tromi.rules.json.Lists;
import tromi.rules.recipe.Options;
import tromi.rules.recipe.Recipe;
import tromi.rules.scoring.EfficiencyScoring;
import tromi.rules.scoring.Scorings;
import tromi.rules.speed.ProgressLevels;

/** A figure that is shown beside the field and in the results, in the modes that it means something in. */
public enum Gauge {
    SCORE("Score", Count.SCORE),
    LEVEL("Level", Count.LEVEL),
    LINES("Lines", Count.LINES),
    PIECES("Pieces", Count.PIECES),
    EFFICIENCY("Efficiency", Count.NONE),
    COMBO("Combo", Count.NONE),
    STREAK("B2B", Count.NONE),
    PACE("Pieces/s", Count.NONE),
    TIME("Time", Count.TIME);

    private final String label;
    private final Count count;

    Gauge(String label, Count count) {
        this.label = label;
        this.count = count;
    }

    /** Those of a game in play, led by the one that the mode is ranked by. */
    public static List<Gauge> inPlay(Recipe recipe) {
        List<Gauge> gauges = new ArrayList<>();
        for (Gauge gauge : values()) {
            if (gauge.isIn(recipe)) {
                gauges.add(gauge.count == recipe.get(Options.RANKED_BY) ? 0 : gauges.size(), gauge);
            }
        }
        return gauges;
    }

    /** Those of a game that is over, in the same order. */
    public static List<Gauge> inResults(Recipe recipe) {
        List<Gauge> gauges = inPlay(recipe);
        gauges.remove(COMBO);
        gauges.remove(STREAK);
        if (!Lists.has(gauges, PIECES)) {
            gauges.add(gauges.indexOf(LINES) + 1, PIECES);
        }
        return gauges;
    }

    public String id() {
        return Ascii.lower(name());
    }

    public String label() {
        return label;
    }

    /** A clock shows tenths where the game is against it, and counts down to a goal of time. */
    public String inPlay(Recipe recipe, Game game) {
        if (this != TIME) {
            return exact(game);
        }
        boolean countsDown = isGoal(recipe);
        int frames = countsDown ? recipe.target() * Game.FRAMES_PER_SECOND - game.frames() : game.frames();
        if (game.isOver() && isRaced(recipe)) {
            return Figures.exactClock(frames);
        }
        return isRaced(recipe) ? Figures.quickClock(frames) : Figures.clock(frames);
    }

    /** How often the clock's text changes. */
    public static int framesPerTick(Recipe recipe) {
        return isRaced(recipe) ? Game.FRAMES_PER_SECOND / 10 : Game.FRAMES_PER_SECOND;
    }

    public String exact(Game game) {
        Lock lock = game.lastLock();
        return switch (this) {
            case SCORE -> Figures.score(game.score());
            case LEVEL, LINES, PIECES -> "" + count.of(game);
            case EFFICIENCY ->
                game.placed() > 0 && game.scoring() instanceof EfficiencyScoring scoring
                        ? Figures.efficiency(scoring.efficiency())
                        : "—";
            case COMBO ->
                lock != null && lock.award().combo() > 1 ? "×" + lock.award().combo() : "—";
            case STREAK -> game.scoring().isBackToBackReady() ? "Ready" : "—";
            case PACE -> Figures.pace(game.placed(), game.frames());
            case TIME -> Figures.exactClock(game.frames());
        };
    }

    /** What the figure is heading for, such as "of 300"; or nothing. */
    public String aim(Recipe recipe, Game game) {
        if (this == LEVEL && recipe.hasArcadeLevel() && recipe.get(Options.LEVEL_BLOCKS)) {
            int sectionEnd = Milestones.at(recipe, game.level()) + ProgressLevels.SECTION;
            return "of " + Math.min(sectionEnd, game.rules().progress().end());
        }
        return this != TIME && isGoal(recipe) ? "of " + Figures.score(recipe.target()) : "";
    }

    public boolean isGoal(Recipe recipe) {
        return count != Count.NONE && count == recipe.get(Options.GOAL);
    }

    private static boolean isRaced(Recipe recipe) {
        return TIME.isGoal(recipe) || recipe.get(Options.RANKED_BY) == Count.TIME;
    }

    private boolean isIn(Recipe recipe) {
        Scorings scoring = recipe.get(Options.SCORING);
        return switch (this) {
            case SCORE -> recipe.hasScore();
            case LEVEL -> recipe.hasLevels();
            case LINES, TIME -> true;
            case PIECES -> isGoal(recipe) || !recipe.hasScore();
            case EFFICIENCY -> scoring == Scorings.TROMI;
            case COMBO -> scoring == Scorings.TESSELLATE || scoring == Scorings.MODERN;
            case STREAK -> scoring == Scorings.MODERN;
            case PACE -> scoring != Scorings.TROMI;
        };
    }
}
