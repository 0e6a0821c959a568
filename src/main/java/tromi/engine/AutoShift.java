package tromi.engine;

/** Turns left and right into shifts: one at the press, then one a frame once the charge (DAS) is full. */
final class AutoShift {
    private int direction = Buttons.NONE;
    private int charge;

    AutoShift copy() {
        AutoShift copy = new AutoShift();
        copy.direction = direction;
        copy.charge = charge;
        return copy;
    }

    /** Returns this frame's shift: -1 for left, 1 for right or 0. */
    int step(int held, int pressed, int das) {
        if (Buttons.any(pressed, Buttons.SHIFT)) {
            return start(pressed);
        }
        if (Buttons.any(held, direction)) {
            charge++;
            return charge >= das ? shift() : 0;
        }
        if (Buttons.any(held, Buttons.SHIFT)) {
            return start(held);
        }
        direction = Buttons.NONE;
        return 0;
    }

    private int start(int buttons) {
        direction = Buttons.any(buttons, Buttons.RIGHT) ? Buttons.RIGHT : Buttons.LEFT;
        charge = 0;
        return shift();
    }

    private int shift() {
        return direction == Buttons.RIGHT ? 1 : -1;
    }
}
