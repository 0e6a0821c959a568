package tromi.play.versus;

import java.util.ArrayList;
import java.util.List;
import tromi.engine.Game;
import tromi.versus.Round;

/** The height of each stack through one round, as SVG paths in a square view box that the style sheet stretches. */
public final class StackCurves {
    private static final int SIZE = 1000;
    private static final int STEPS = 160;

    private final List<StringBuilder> paths = new ArrayList<>();
    private final int frames;
    private final int rows;
    private int steps;

    /** For a round that has yet to begin, and will last so many frames. */
    StackCurves(Round round, int frames) {
        this.frames = frames;
        rows = round.game(0).field().height();
        for (int seat = 0; seat < round.seats(); seat++) {
            paths.add(new StringBuilder("M0 " + y(round.game(seat))));
        }
    }

    public int frames() {
        return frames;
    }

    /** The field's height, which is the top of the box. A taller stack is drawn at that. */
    public int rows() {
        return rows;
    }

    public String line(int seat) {
        return paths.get(seat).toString();
    }

    /** The line, closed along the floor. */
    public String area(int seat) {
        return line(seat) + "V" + SIZE + "H0Z";
    }

    /** After each frame. */
    void follow(Round round) {
        int reached = round.frames() * STEPS / frames;
        for (int seat = 0; reached > steps && seat < paths.size(); seat++) {
            paths.get(seat).append("L" + SIZE * reached / STEPS + " " + y(round.game(seat)));
        }
        steps = reached;
    }

    private int y(Game game) {
        return SIZE * Math.max(0, game.field().topRow()) / rows;
    }
}
