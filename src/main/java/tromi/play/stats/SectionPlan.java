package tromi.play.stats;

import org.jspecify.annotations.Nullable;
import tromi.engine.Game;
import tromi.rules.Count;
import tromi.rules.config.ModeConfig;
import tromi.rules.config.Options;
import tromi.rules.goal.Ranking;
import tromi.rules.json.Ascii;
import tromi.rules.speed.ProgressLevels;
import tromi.text.Text;

/**
 * How a mode's games are divided into sections, which are numbered from 0.
 *
 * @param by the level, the lines, or the rows of garbage that have been cleared
 * @param size how many of those a section has
 */
public record SectionPlan(ModeConfig config, Count by, int size) {
    private static final int LINES = 10;
    private static final int GARBAGE_ROWS = 2;
    private static final int MOST_LINE_SECTIONS = 50;

    public static SectionPlan of(ModeConfig config) {
        Count goal = config.get(Options.GOAL);
        if (goal == Count.GARBAGE) {
            return new SectionPlan(config, Count.GARBAGE, GARBAGE_ROWS);
        }
        boolean sprint = goal == Count.LINES && config.ranking() == Ranking.FASTEST;
        if (!sprint && config.hasArcadeLevel()) {
            return new SectionPlan(config, Count.LEVEL, ProgressLevels.SECTION);
        }
        if (!sprint && config.hasLevels() && config.get(Options.LAST_LEVEL) > 1) {
            return new SectionPlan(config, Count.LEVEL, 1);
        }
        int lines = LINES;
        while (goal == Count.LINES && config.target() > lines * MOST_LINE_SECTIONS) {
            lines *= 10;
        }
        return new SectionPlan(config, Count.LINES, lines);
    }

    /** How far a game has come in a count. Garbage is counted as it is cleared. */
    static int progress(ModeConfig config, Count count, Game game) {
        return count == Count.GARBAGE
                ? Math.max(0, config.get(Options.START_ROWS) + game.garbageRisen() - count.of(game))
                : count.of(game);
    }

    int numberAt(Game game) {
        return progress(config, by, game) / size;
    }

    boolean isAtAStart(Game game) {
        return by == Count.LEVEL
                ? game.rules().levels().progress(game) == 0
                        || game.rules().levels().progress(game) == 1000
                : progress(config, by, game) % size == 0;
    }

    /** Whether reaching the goal is the end of the last section, and not just some moment in it. */
    boolean endsAtGoal() {
        return config.get(Options.GOAL) == by;
    }

    /** What brings a section to its end. */
    Count measure() {
        return by == Count.LEVEL && !config.hasArcadeLevel() ? config.get(Options.LEVELS_BY) : by;
    }

    /** Null unless the sections are levels. */
    public @Nullable Integer levelOf(Section section) {
        return by == Count.LEVEL ? section.number() * size : null;
    }

    /** What stands over a column of {@link #shortName}s. */
    public String heading() {
        return Text.of("sections.heading", "by", Ascii.idOf(by));
    }

    /** 3, 200–299 or 11–20 */
    public String shortName(Section section) {
        int start = section.number() * size;
        if (by == Count.LEVEL) {
            return size == 1 ? Text.number(start) : Text.of("sections.range", "first", start, "last", start + size - 1);
        }
        int last = by == Count.LINES && endsAtGoal() ? Math.min(config.target(), start + size) : start + size;
        return Text.of("sections.range", "first", start + 1, "last", last);
    }

    /** Of a section that is over, to stand before its time. */
    public String splitName(Section section) {
        return Text.of("sections.split", "by", Ascii.idOf(by), "which", shortName(section));
    }
}
