package tromi.engine;

/** The points for one lock: what the play earned, and the bonus for the size of the clear. */
public record Award(int points, int bonus) {}
