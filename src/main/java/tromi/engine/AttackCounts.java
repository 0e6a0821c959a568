package tromi.engine;

/**
 * A game's rows of attack so far, in both directions.
 *
 * @param cancelled earned rows that met as many received ones
 */
public record AttackCounts(int earned, int cancelled, int received, Chain chain) {
    static final AttackCounts NONE = new AttackCounts(0, 0, 0, Chain.NONE);

    public int sent() {
        return earned - cancelled;
    }

    AttackCounts receiving(int rows) {
        return new AttackCounts(earned, cancelled, received + rows, chain);
    }

    AttackCounts after(LockAttack lock, int lines) {
        return new AttackCounts(
                earned + lock.earned(), cancelled + lock.cancelled(), received, chain.after(lines, lock.spin()));
    }
}
