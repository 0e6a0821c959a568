package tromi.art.music.score;

import java.util.List;

/**
 * A few bars as played.
 *
 * @param notes in the order of their starts
 * @param halfBars and one more, for the moment that the passage ends
 */
public record Passage(List<Note> notes, List<HalfBar> halfBars) {
    /** When half a bar starts, in seconds, and its chord. */
    public record HalfBar(double start, Chord chord) {}

    public double seconds() {
        return halfBars.get(halfBars.size() - 1).start();
    }

    public Chord chordAt(double time) {
        int half = halfBars.size() - 1;
        while (half > 0 && halfBars.get(half).start() > time) {
            half--;
        }
        return halfBars.get(half).chord();
    }

    /** The first bar line at or after a time, or else the end. */
    public double barLineFrom(double time) {
        int half = 0;
        while (half < halfBars.size() - 1 && halfBars.get(half).start() < time) {
            half += 2;
        }
        return halfBars.get(half).start();
    }
}
