package tromi.bot.moves;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tromi.engine.ActivePiece;
import tromi.engine.Buttons;
import tromi.engine.PieceSimulator;

/** Plays input actions on a simulator, frame by frame, at a given input speed. */
final class InputPlayer {
    private static final int LONGEST_TAP = 3;
    /** Longer than the slowest drop and the longest lock delay. */
    private static final int LONGEST_ACTION = 2000;
    /** Where gravity takes longer than this over the last row, nobody waits for it. */
    private static final int LONGEST_LANDING = 400;

    private final PieceSimulator simulator;
    private final InputSpeed inputSpeed;
    private final @Nullable List<Integer> played;
    /** The game's frame from which the next press may come. */
    private int readyAt;
    /** The direction that stays down after a slide. */
    private int heldDirection;

    /** Each frame's buttons are added to {@code played}. */
    InputPlayer(PieceSimulator simulator, InputSpeed inputSpeed, int firstWait, @Nullable List<Integer> played) {
        this.simulator = simulator;
        this.inputSpeed = inputSpeed;
        this.played = played;
        readyAt = simulator.frames() + firstWait;
    }

    InputPlayer copy() {
        InputPlayer copy = new InputPlayer(simulator.copy(), inputSpeed, readyAt - simulator.frames(), null);
        copy.heldDirection = heldDirection;
        return copy;
    }

    PieceSimulator simulator() {
        return simulator;
    }

    void perform(InputAction action) {
        int buttons = action.buttons();
        switch (action.kind()) {
            case FRAME -> step(withFreeRotateButton(buttons));
            case TAP -> tap(buttons);
            case SLIDE -> slide(buttons);
            case LAND -> land(buttons);
            case LOCK -> lock(buttons);
        }
    }

    void letGo() {
        heldDirection = Buttons.NONE;
    }

    private void tap(int button) {
        boolean rotates = Buttons.any(button, Buttons.ANY_ROTATION);
        int pressed = withFreeRotateButton(button);
        awaitPress(pressed, rotates ? heldDirection : Buttons.NONE);
        int frames =
                Math.min(Math.min(LONGEST_TAP, inputSpeed.keyFrames() - 1), rotates ? LONGEST_TAP : simulator.das());
        for (int frame = 0; frame < frames; frame++) {
            step(pressed | heldDirection);
        }
        if (heldDirection != Buttons.NONE) {
            slide(heldDirection);
        }
    }

    private void slide(int direction) {
        if (!Buttons.any(simulator.held(), direction) || !simulator.isCharged()) {
            awaitPress(direction, Buttons.NONE);
        }
        heldDirection = direction;
        int towards = direction == Buttons.LEFT ? -1 : 1;
        ActivePiece piece = simulator.piece();
        while (!simulator.isLocked() && simulator.field().fits(piece.shape(), piece.x() + towards, piece.y())) {
            step(direction);
        }
    }

    /** A down that locks is let go a row early, and gravity does the rest. */
    private void land(int drop) {
        awaitPress(drop, Buttons.NONE);
        int spare = drop == Buttons.DOWN && simulator.rules().controls().softDropLocks() ? 1 : 0;
        ActivePiece piece = simulator.piece();
        for (int frame = 0; frame < LONGEST_LANDING && !simulator.isLocked(); frame++) {
            int room = piece.roomBelow(simulator.field(), 2);
            if (room == 0) {
                return;
            }
            step(room > spare ? drop : Buttons.NONE);
        }
    }

    private void lock(int drop) {
        awaitPress(drop, Buttons.NONE);
        for (int frame = 0; frame < LONGEST_ACTION && !simulator.isLocked(); frame++) {
            step(drop);
        }
    }

    /** Waits until the player can press these buttons anew, with only the kept direction down. */
    private void awaitPress(int buttons, int kept) {
        heldDirection = kept;
        boolean dropsHard = Buttons.any(buttons, Buttons.HARD_DROP);
        int mustRise = inputSpeed.isPerfect() ? simulator.spent() | (buttons & Buttons.HARD_DROP) : buttons;
        while (!simulator.isLocked()
                && (simulator.frames() < readyAt
                        || (dropsHard && simulator.isGuarded())
                        || Buttons.any(simulator.held() & buttons, mustRise))) {
            step(kept);
        }
        readyAt = simulator.frames() + inputSpeed.keyFrames();
    }

    /** A direction's second button rotates in the very next frame. */
    private int withFreeRotateButton(int buttons) {
        int stale = buttons & simulator.held() & Buttons.ROTATE;
        return buttons ^ stale ^ (stale << 1);
    }

    private void step(int buttons) {
        if (!simulator.isLocked()) {
            simulator.step(buttons);
            if (played != null) {
                played.add(buttons);
            }
        }
    }
}
