package tromi.engine;

/** A rotation that a player can ask for. */
public enum Turn {
    CLOCKWISE(1),
    COUNTER_CLOCKWISE(3);

    private final int clockwiseQuarters;

    Turn(int clockwiseQuarters) {
        this.clockwiseQuarters = clockwiseQuarters;
    }

    int clockwiseQuarters() {
        return clockwiseQuarters;
    }

    static Turn of(int buttons) {
        return Buttons.any(buttons, Buttons.COUNTER_CLOCKWISE) ? COUNTER_CLOCKWISE : CLOCKWISE;
    }
}
