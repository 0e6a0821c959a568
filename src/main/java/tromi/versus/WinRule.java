package tromi.versus;

import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import tromi.engine.Game;
import tromi.engine.GameState;
import tromi.rules.goal.Ranking;

/**
 * When a round is over, and who has won it. That is the first to reach the goal, or else the last one standing. In a
 * race for points or lines it is the one with the most, of those who did not give up.
 */
public final class WinRule {
    private final Ranking ranking;
    private final boolean byFigure;
    private final List<Game> games;
    private final boolean[] gaveUp;

    public WinRule(MatchSetup setup, List<Game> games) {
        this.games = games;
        ranking = setup.mode().config().ranking();
        byFigure = setup.isRace() && (ranking == Ranking.SCORE || ranking == Ranking.LINES);
        gaveUp = new boolean[games.size()];
    }

    /** Ends that seat's game, unless it is over. */
    public void giveUp(int seat) {
        gaveUp[seat] |= !games.get(seat).isOver();
        games.get(seat).giveUp();
    }

    /** When the games that go on have had so many frames. */
    public boolean isOver(int frames) {
        int playing = count(GameState.PLAYING);
        if (playing == 0 || frames >= Round.MOST_FRAMES) {
            return true;
        }
        if (!byFigure) {
            return playing == 1 || count(GameState.FINISHED) > 0;
        }
        // Nobody waits for a game that is already ahead.
        int leader = playing == 1 ? leader() : Round.NOBODY;
        return leader != Round.NOBODY && !games.get(leader).isOver();
    }

    /** Of a round that is over. {@link Round#NOBODY} in a draw. */
    int winner() {
        if (byFigure) {
            return leader();
        }
        GameState winning = count(GameState.FINISHED) > 0 ? GameState.FINISHED : GameState.PLAYING;
        return only(seat -> games.get(seat).state() == winning);
    }

    private int leader() {
        int most = IntStream.range(0, games.size()).map(this::figureOf).max().orElse(0);
        return only(seat -> figureOf(seat) == most);
    }

    private int figureOf(int seat) {
        Game game = games.get(seat);
        return gaveUp[seat] ? -1 : ranking.figure(game.state(), game.score(), game.lines(), game.frames());
    }

    private int only(IntPredicate test) {
        int[] seats = IntStream.range(0, games.size()).filter(test).toArray();
        return seats.length == 1 ? seats[0] : Round.NOBODY;
    }

    private int count(GameState state) {
        int count = 0;
        for (Game game : games) {
            count += game.state() == state ? 1 : 0;
        }
        return count;
    }
}
