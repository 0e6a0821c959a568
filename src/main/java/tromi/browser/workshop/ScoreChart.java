package tromi.browser.workshop;

import org.jspecify.annotations.Nullable;
import tromi.browser.dom.Dom;
import tromi.engine.Game;
import tromi.replay.Replay;
import tromi.replay.Result;
import tromi.rules.Count;

/** The score through a game, or its lines if it has no score, beside the same of the player's best other game. */
final class ScoreChart {
    private static final int SAMPLES = 100;
    /** The width and the height of the picture's view box. */
    private static final int SIZE = 1000;

    private ScoreChart() {}

    static void show(Replay game, @Nullable Replay best) {
        boolean scored = game.setup().mode().recipe().hasScore();
        Result other = (best == null ? game : best).claim();
        int frames = Math.max(game.claim().frames(), other.frames());
        int most = scored
                ? Math.max(game.claim().score(), other.score())
                : Math.max(game.claim().lines(), other.lines());
        Count count = scored ? Count.SCORE : Count.LINES;
        Dom.root().querySelector("#results-curve").setAttribute("points", points(game, count, frames, most));
        Dom.root()
                .querySelector("#results-curve-best")
                .setAttribute("points", best == null ? "" : points(best, count, frames, most));
        Dom.setText(
                "results-chart-caption",
                (scored ? "Score" : "Lines") + " through the game"
                        + (best == null ? "" : ", and dashed, your best before it"));
    }

    private static String points(Replay replay, Count count, int frames, int most) {
        StringBuilder points = new StringBuilder();
        Game game = replay.setup().newGame();
        for (int sample = 0; sample <= SAMPLES; sample++) {
            replay.tape().play(game, replay.tape().frames() * sample / SAMPLES);
            points.append((int) ((double) SIZE * game.frames() / frames)).append(',');
            points.append(SIZE - (int) ((double) SIZE * count.of(game) / Math.max(1, most)))
                    .append(' ');
        }
        return points.toString();
    }
}
