package tromi.bot.attack;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import tromi.engine.Chain;

/** Where a sequence of placements leads. Two that lead to the same position are equal. */
final class Line {
    final int[] field = new int[Columns.WIDTH];
    /** Which of the placements on offer it began with. */
    int first;
    /** The place in the queue of the piece to play next. */
    int next;

    @Nullable
    PieceBits held;

    Chain chain = Chain.NONE;
    int waitingRows;
    /** Their gaps are unknown, so they are not in the field. */
    int risenRows;
    /** The worth of its moves. */
    int gained;
    /** That, and the worth of the position. */
    int worth;

    void set(Line other) {
        Columns.copy(other.field, field);
        first = other.first;
        next = other.next;
        held = other.held;
        chain = other.chain;
        waitingRows = other.waitingRows;
        risenRows = other.risenRows;
        gained = other.gained;
        worth = other.worth;
    }

    Line copy() {
        Line copy = new Line();
        copy.set(this);
        return copy;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Line line
                && Arrays.equals(field, line.field)
                && next == line.next
                && Objects.equals(held, line.held)
                && chain.equals(line.chain)
                && waitingRows == line.waitingRows
                && risenRows == line.risenRows;
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(field);
    }
}
