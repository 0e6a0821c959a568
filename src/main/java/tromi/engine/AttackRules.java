package tromi.engine;

/** What clears earn against an opponent. It has no state, so games share one. */
public interface AttackRules {
    /** Of a piece that is about to lock. */
    Spin spinOf(ActivePiece piece, Field field);

    /** For a clear, which may have left the field empty. */
    int rows(int lines, Spin spin, Chain before, boolean emptied);
}
