package tromi.server;

import tromi.leaderboard.api.GameSummary;
import tromi.replay.Result;
import tromi.rules.GameClock;
import tromi.text.Text;

/** What a game is ranked by, as the results show that. */
public final class ResultText {
    private ResultText() {}

    public static String of(GameSummary game) {
        Result result = game.result();
        int figure = game.ranking().figure(result.state(), result.score(), result.lines(), result.frames());
        return switch (game.ranking()) {
            case SCORE -> Text.number(figure);
            case LINES -> Text.of("unit.lines", "count", figure);
            case FASTEST, LONGEST ->
                figure == 0 ? Text.of("unit.lines", "count", result.lines()) : GameClock.exact(figure);
        };
    }
}
