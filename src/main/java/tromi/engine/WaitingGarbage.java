package tromi.engine;

import java.util.ArrayList;
import java.util.List;

/** The attacks that a game has taken in and that have yet to rise, oldest first. It never changes, so copies share it. */
final class WaitingGarbage {
    static final WaitingGarbage NONE = new WaitingGarbage(List.of(), 0, 0);

    private static final int SHORTEST_WAIT = 20;
    private static final int MOST_ROWS_AT_A_LOCK = 8;

    private final List<Attack> attacks;
    private final int rows;
    private final int risen;

    private WaitingGarbage(List<Attack> attacks, int rows, int risen) {
        this.attacks = attacks;
        this.rows = rows;
        this.risen = risen;
    }

    WaitingGarbage with(Attack attack) {
        List<Attack> more = new ArrayList<>(attacks);
        more.add(attack);
        return new WaitingGarbage(more, rows + attack.rows(), risen);
    }

    /** Once the row with {@link #nextGap} has risen. */
    WaitingGarbage afterRise() {
        return without(1, risen + 1);
    }

    /** Without so many of the oldest rows. It must have them. */
    WaitingGarbage afterCancelling(int count) {
        return count == 0 ? this : without(count, risen);
    }

    private WaitingGarbage without(int count, int nowRisen) {
        List<Attack> rest = new ArrayList<>();
        int left = count;
        for (Attack attack : attacks) {
            if (attack.rows() > left) {
                rest.add(new Attack(attack.frame(), attack.rows() - left, attack.gap()));
            }
            left = Math.max(0, left - attack.rows());
        }
        return new WaitingGarbage(rest, rows - count, nowRisen);
    }

    int nextGap() {
        return attacks.get(0).gap();
    }

    int rows() {
        return rows;
    }

    int risen() {
        return risen;
    }

    /** The rows that rise if a piece locks without clearing in this frame. */
    int due(int frame) {
        int due = 0;
        for (int place = 0; place < attacks.size() && due < MOST_ROWS_AT_A_LOCK; place++) {
            if (frame - attacks.get(place).frame() < SHORTEST_WAIT) {
                break;
            }
            due += attacks.get(place).rows();
        }
        return Math.min(due, MOST_ROWS_AT_A_LOCK);
    }

    /** Whether rows arrive or fall due in this frame. */
    boolean changesIn(int frame) {
        return rows > 0 && (attacks.get(attacks.size() - 1).frame() == frame || due(frame) > due(frame - 1));
    }
}
