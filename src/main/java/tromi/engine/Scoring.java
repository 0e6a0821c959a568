package tromi.engine;

/** Keeps the score of one game. */
public interface Scoring {
    int score();

    /** Scores a lock. The field no longer has the rows that it cleared. */
    Award onLock(Effort effort, int lines, Field field);

    void onGameEnd();

    Scoring copy();

    /** Makes a fresh scoring for each game. */
    interface Factory {
        Scoring start(Field field, int score);
    }
}
