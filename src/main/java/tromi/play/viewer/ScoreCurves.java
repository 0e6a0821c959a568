package tromi.play.viewer;

import java.util.List;
import tromi.play.stats.GameStats;

/** The score through games of one mode, or their lines if it has no score, as the points of SVG polylines. */
public final class ScoreCurves {
    private static final int SAMPLES = 100;

    /** The width and the height of the picture's view box. */
    private static final int SIZE = 1000;

    private final List<GameStats> games;
    private int frames = 1;
    private int most = 1;

    private ScoreCurves(List<GameStats> games) {
        this.games = games;
        for (GameStats game : games) {
            frames = Math.max(frames, game.frames());
            most = Math.max(most, game.countAt(game.frames()));
        }
    }

    /** A curve for each game, on scales that the longest and the highest fill. */
    public static ScoreCurves of(List<GameStats> games) {
        return new ScoreCurves(games);
    }

    public List<String> points() {
        return games.stream().map(this::pointsOf).toList();
    }

    /** The time at the right edge. */
    public int frames() {
        return frames;
    }

    /** The score or the lines at the top edge. */
    public int most() {
        return most;
    }

    private String pointsOf(GameStats game) {
        StringBuilder points = new StringBuilder();
        for (int sample = 0; sample <= SAMPLES; sample++) {
            int frame = game.frames() * sample / SAMPLES;
            points.append(scaled(frame, frames) + "," + (SIZE - scaled(game.countAt(frame), most)) + " ");
        }
        return points.toString();
    }

    private static int scaled(int part, int whole) {
        return (int) ((double) SIZE * part / whole);
    }
}
