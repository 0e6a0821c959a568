package tromi.art.music;

import java.util.function.Consumer;
import java.util.function.DoubleFunction;
import tromi.art.music.score.Chord;
import tromi.art.music.synth.Mallet;
import tromi.art.music.synth.Voice;

/** The sounds that a match adds to those of its games, in tune like them. A pan runs from -1 on the left to 1. */
public final class MatchEffects {
    /** Seconds, as long as an attack is seen to travel. */
    private static final double FLIGHT = 0.42;

    private static final double RING = 0.6;
    private static final int MOST_NOTES = 7;

    private final DoubleFunction<Chord> chordAt;
    private final Consumer<Voice> out;

    public MatchEffects(DoubleFunction<Chord> chordAt, Consumer<Voice> out) {
        this.chordAt = chordAt;
        this.out = out;
    }

    /** A run that crosses from one side to the other, longer for more rows. One that comes at the listener falls. */
    public void onAttack(int rows, double fromPan, double toPan, boolean incoming, double now) {
        int notes = Math.min(MOST_NOTES, rows + 1);
        for (int note = 0; note < notes; note++) {
            double share = (double) note / (notes - 1);
            int step = incoming ? notes - 1 - note : note;
            climb(
                    Mallet.WOOD,
                    incoming ? 57 : 67,
                    step,
                    0.13,
                    fromPan + (toPan - fromPan) * share,
                    now + FLIGHT * share);
        }
        climb(Mallet.FELT, 45, 0, 0.08 + 0.015 * notes, toPan, now + FLIGHT);
    }

    /** Two high bells, like glasses that touch. */
    public void onCancel(double pan, double now) {
        climb(Mallet.BELL, 88, 1, 0.07, pan, now);
        climb(Mallet.BELL, 88, 0, 0.07, pan, now + 0.06);
    }

    /** A low double beat. The strength runs from 0 to 1. */
    public void onDanger(double strength, double pan, double now) {
        climb(Mallet.FELT, 40, 0, 0.2 * strength, pan, now);
        climb(Mallet.FELT, 40, 0, 0.13 * strength, pan, now + 0.17);
    }

    /** Rising bells, and more of them for the whole match. */
    public void onWin(boolean ofMatch, double pan, double now) {
        for (int note = 0; note < (ofMatch ? 9 : 4); note++) {
            climb(Mallet.BELL, 67, note, 0.11, pan, now + 0.25 + 0.085 * note);
        }
    }

    private void climb(Mallet mallet, int from, int step, double gain, double pan, double time) {
        out.accept(mallet.voice(chordAt.apply(time).climb(from, step), gain, pan, time, time + RING));
    }
}
