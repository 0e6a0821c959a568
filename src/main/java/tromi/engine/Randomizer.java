package tromi.engine;

/** Deals the pieces of one game. */
public interface Randomizer {
    Piece deal();

    Randomizer copy();

    /** Makes a fresh randomizer for each game. */
    interface Factory {
        Randomizer start(int seed);
    }
}
