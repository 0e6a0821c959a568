package tromi.art.music;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** Measures one frequency at a time in a signal. */
final class Spectrum {
    private final double[] windowed;
    private final int rate;

    /** Of a stretch of frames, under a Hann window. */
    Spectrum(IntToDoubleFunction signal, int start, int length, int rate) {
        this.rate = rate;
        windowed = new double[length];
        Arrays.setAll(windowed, i -> signal.applyAsDouble(start + i) * (1 - Math.cos(2 * Math.PI * i / length)));
    }

    /** By Goertzel's algorithm; a full-scale sine gives 0. */
    double decibelsAt(double hertz) {
        double feedback = 2 * Math.cos(2 * Math.PI * hertz / rate);
        double last = 0;
        double before = 0;
        for (double frame : windowed) {
            double next = frame + feedback * last - before;
            before = last;
            last = next;
        }
        double power = last * last + before * before - feedback * last * before;
        return 10 * Math.log10(power * 4 / windowed.length / windowed.length + 1e-20);
    }

    /** How many cents from a frequency the strongest component near it lies. */
    int centsToPeak(double hertz) {
        List<Double> levels = IntStream.rangeClosed(-30, 30)
                .mapToObj(cents -> decibelsAt(hertz * Math.pow(2, cents / 1200.0)))
                .toList();
        return levels.indexOf(Collections.max(levels)) - 30;
    }

    static double hertzOf(double key) {
        return 440 * Math.pow(2, (key - 69) / 12);
    }
}
