package tromi.art.music.synth;

/**
 * One sample, played once: all that the browser needs to sound a note.
 *
 * @param sample its number in {@link Samples}
 * @param speed its playback rate
 * @param cutoff of a low-pass filter, in hertz
 * @param pan from -1, left, to 1
 * @param start seconds on the audio clock
 * @param end when it begins to be damped
 * @param damping the time constant of that, in seconds
 */
public record Voice(
        int sample, double speed, double gain, double cutoff, double pan, double start, double end, double damping) {}
