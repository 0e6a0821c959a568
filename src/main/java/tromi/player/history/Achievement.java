package tromi.player.history;

import java.util.List;
import java.util.stream.Stream;
import tromi.engine.GameState;
import tromi.engine.Lock;
import tromi.player.GameRecord;
import tromi.player.grade.Grade;
import tromi.replay.StackingStats;

/** A milestone on the way to the grades, easiest first. They follow from a player's games of Tromi, and are not stored. */
public enum Achievement {
    FIRST_LINE,
    TEN_LINES,
    TEN_THOUSAND,
    FIRST_QUAD,
    TWENTY_FIVE_LINES,
    FIRST_TARGET,
    FIFTY_LINES,
    LEVEL_ONE,
    HUNDRED_LINES,
    TEN_QUADS,
    TWENTY_G,
    ALL_LINES;

    public static List<Achievement> in(List<GameRecord> games) {
        return Stream.of(values())
                .filter(each -> games.stream().anyMatch(each::isIn))
                .toList();
    }

    /** Those that this one of the games, which are in the order played, was the first to reach. */
    public static List<Achievement> firstIn(GameRecord game, List<GameRecord> games) {
        return Stream.of(values())
                .filter(each -> each.isIn(game)
                        && games.stream()
                                .filter(each::isIn)
                                .findFirst()
                                .orElse(game)
                                .id()
                                .equals(game.id()))
                .toList();
    }

    private boolean isIn(GameRecord game) {
        StackingStats stats = game.details().stackingStats();
        int quads = stats == null ? 0 : stats.quadLines() / Lock.QUAD;
        return game.graded()
                && switch (this) {
                    case FIRST_LINE -> game.lines() >= 1;
                    case TEN_LINES -> game.lines() >= 10;
                    case TEN_THOUSAND -> game.score() >= 10_000;
                    case FIRST_QUAD -> quads >= 1;
                    case TWENTY_FIVE_LINES -> game.lines() >= 25;
                    case FIRST_TARGET -> game.score() >= Grade.LOWEST.promote();
                    case FIFTY_LINES -> game.lines() >= 50;
                    case LEVEL_ONE -> game.score() >= 60_000;
                    case HUNDRED_LINES -> game.lines() >= 100;
                    case TEN_QUADS -> quads >= 10;
                    case TWENTY_G -> game.score() >= 360_000;
                    case ALL_LINES -> game.state() == GameState.FINISHED;
                };
    }
}
