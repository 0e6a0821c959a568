package tromi.browser.workshop;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.TimerHandler;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.xml.Element;
import tromi.browser.dom.Dom;
import tromi.engine.Game;
import tromi.player.Replays;
import tromi.player.store.Archive;
import tromi.replay.Replay;
import tromi.replay.ReplayFile;
import tromi.replay.Result;
import tromi.replay.Tape;
import tromi.rules.Count;
import tromi.rules.json.Members;

/**
 * The score through a game, or its lines if it has no score, beside the same of the player's best other game. Both are
 * replayed in slices, so the curves draw themselves in while the page answers.
 */
final class ScoreChart {
    private static final int SAMPLES = 100;
    /** The width and the height of the picture's view box. */
    private static final int SIZE = 1000;

    private static final int FRAMES_A_SLICE = 200;
    /** The results get their first frame before the reading starts. */
    private static final int START_MILLIS = 50;

    private final Archive archive;
    private final List<Curve> curves = new ArrayList<>();
    private Count count = Count.SCORE;
    private int frames;
    private int most;
    private int samples;
    private int timer;

    ScoreChart(Archive archive) {
        this.archive = archive;
    }

    /** In place of any earlier chart. Each step is a task of its own, as the first reading of a replay is slow. */
    void draw(String replayFile, String bestGameId) {
        Window.clearTimeout(timer);
        curves.forEach(curve -> curve.line.removeAttribute("points"));
        curves.clear();
        timer = Window.setTimeout(() -> parse(replayFile, bestGameId), START_MILLIS);
    }

    private void parse(String replayFile, String bestGameId) {
        Members file = ReplayFile.KIND.parse(replayFile);
        next(() -> read(file, bestGameId));
    }

    private void read(Members file, String bestGameId) {
        Replay game = ReplayFile.read(file);
        next(() -> begin(game, Replays.in(archive, bestGameId)));
    }

    private void next(TimerHandler step) {
        timer = Window.setTimeout(step, 0);
    }

    private void begin(Replay game, @Nullable Replay best) {
        samples = 0;
        boolean scored = game.setup().mode().recipe().hasScore();
        Result other = (best == null ? game : best).claim();
        count = scored ? Count.SCORE : Count.LINES;
        frames = Math.max(1, Math.max(game.claim().frames(), other.frames()));
        most = Math.max(countOf(game.claim()), countOf(other));
        curves.add(new Curve("#results-curve", game));
        if (best != null) {
            curves.add(new Curve("#results-curve-best", best));
        }
        // The best game may have no replay.
        Dom.byId("results-chart-best").setHidden(best == null);
        next(this::drawSlice);
    }

    private int countOf(Result result) {
        return count == Count.SCORE ? result.score() : result.lines();
    }

    private void drawSlice() {
        int last = Math.min(SAMPLES, samples + SAMPLES * FRAMES_A_SLICE / frames);
        for (; samples <= last; samples++) {
            curves.forEach(Curve::extend);
        }
        curves.forEach(curve -> curve.line.setAttribute("points", curve.points.toString()));
        if (samples <= SAMPLES) {
            next(this::drawSlice);
        }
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
