package tromi.learn;

/**
 * A drill that teaches one thing. Its words are in the catalogue, under its id.
 *
 * @param buttons those that it is about, for the page to point out
 */
public record Lesson(String id, Chapter chapter, int buttons, Drill drill) {
    /** A run of lessons. */
    public enum Chapter {
        FIRST_STEPS,
        TROMI,
        MODERN
    }
}
