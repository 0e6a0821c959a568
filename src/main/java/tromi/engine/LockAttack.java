package tromi.engine;

/**
 * What one lock did against an opponent.
 *
 * @param cancelled those of the earned rows that met the player's own waiting rows
 * @param combo the clears in a row, with this one
 * @param emptied whether it left the field empty
 */
public record LockAttack(int earned, int cancelled, Spin spin, int combo, boolean backToBack, boolean emptied) {
    public static final LockAttack NONE = new LockAttack(0, 0, Spin.NONE, 0, false, false);

    public int sent() {
        return earned - cancelled;
    }
}
