package tromi.art.music.score;

/**
 * A note as played.
 *
 * @param velocity from 0 to 1
 * @param start seconds into its passage
 * @param end when the damper falls
 * @param tick where it is written, at twelve to a beat
 */
public record Note(Part part, int key, double velocity, double start, double end, int tick) {}
