package tromi.engine;

/**
 * A piece's lock, with all that is needed to show it.
 *
 * @param beforeClear the field with the piece in it and the full rows still there
 */
public record Lock(ActivePiece piece, Field beforeClear, Award award, PlacementStats effort, LockAttack attack) {
    /** The lines of a quad: the most that a tetromino can clear. */
    public static final int QUAD = 4;

    public int lines() {
        return Integer.bitCount(beforeClear.fullRows());
    }
}
