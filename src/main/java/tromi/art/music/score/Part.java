package tromi.art.music.score;

/** What a note is for. */
public enum Part {
    MELODY,
    /** Grace notes, and arpeggios where the melody rests. */
    ORNAMENT,
    CHORD,
    BASS
}
