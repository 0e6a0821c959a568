package tromi.engine;

/** The counts that speed, level and goal may depend on. */
public interface Tally {
    int score();

    int lines();

    /** The pieces that have locked. */
    int placed();

    int frames();
}
