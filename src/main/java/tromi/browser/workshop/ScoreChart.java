package tromi.browser.workshop;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.xml.Element;
import tromi.browser.dom.Dom;
import tromi.engine.Game;
import tromi.replay.Replay;
import tromi.replay.Result;
import tromi.replay.Tape;
import tromi.rules.Count;

/**
 * The score through a game, or its lines if it has no score, beside the same of the player's best other game. Both are
 * replayed in slices, so the curves draw themselves in while the page answers.
 */
final class ScoreChart {
    private static final int SAMPLES = 100;
    /** The width and the height of the picture's view box. */
    private static final int SIZE = 1000;

    private static final int FRAMES_A_SLICE = 600;

    private final List<Curve> curves = new ArrayList<>();
    private final Count count;
    private final int frames;
    private final int most;
    private int samples;
    private int timer;

    ScoreChart(Replay game, @Nullable Replay best) {
        boolean scored = game.setup().mode().recipe().hasScore();
        Result other = (best == null ? game : best).claim();
        count = scored ? Count.SCORE : Count.LINES;
        frames = Math.max(1, Math.max(game.claim().frames(), other.frames()));
        most = Math.max(countOf(game.claim()), countOf(other));
        curves.add(new Curve("#results-curve", game));
        if (best != null) {
            curves.add(new Curve("#results-curve-best", best));
        }
        Dom.setText(
                "results-chart-caption",
                (scored ? "Score" : "Lines") + " through the game"
                        + (best == null ? "" : ", and dashed, your best before it"));
    }

    private int countOf(Result result) {
        return count == Count.SCORE ? result.score() : result.lines();
    }

    void draw() {
        if (samples <= SAMPLES) {
            timer = Window.setTimeout(this::drawSlice, 0);
        }
    }

    private void drawSlice() {
        int last = Math.min(SAMPLES, samples + SAMPLES * FRAMES_A_SLICE / frames);
        for (; samples <= last; samples++) {
            curves.forEach(Curve::extend);
        }
        curves.forEach(curve -> curve.line.setAttribute("points", curve.points.toString()));
        draw();
    }

    void erase() {
        Window.clearTimeout(timer);
        curves.forEach(curve -> curve.line.removeAttribute("points"));
    }

    private final class Curve {
        private final StringBuilder points = new StringBuilder();
        private final Element line;
        private final Tape tape;
        private final Game game;
        private final int total;

        Curve(String selector, Replay replay) {
            line = Dom.root().querySelector(selector);
            total = countOf(replay.claim());
            tape = replay.tape();
            game = replay.setup().newGame();
        }

        void extend() {
            tape.play(game, tape.frames() * samples / SAMPLES);
            points.append((int) ((double) SIZE * game.frames() / frames)).append(',');
            // Giving up is not on the tape, and may add to the score.
            int soFar = samples == SAMPLES ? total : count.of(game);
            points.append(SIZE - (int) ((double) SIZE * soFar / Math.max(1, most)))
                    .append(' ');
        }
    }
}
