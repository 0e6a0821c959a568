package tromi.engine;

/** One piece's time in play, from its spawn to its lock. */
final class Descent {
    private final ActivePiece piece;
    private final LockTimer lockTimer;
    /** Thousandths of a row fallen since the last whole one. */
    private int fraction;

    private int moves;
    private int activeFrames;

    /** Gravity acts once as the piece appears, so at 20G it appears on the stack. */
    Descent(ActivePiece piece, Field field, int gravity, LockTimer.Factory lockTimers) {
        this.piece = piece;
        fall(field, gravity);
        lockTimer = lockTimers.start(piece);
    }

    private Descent(Descent original) {
        piece = original.piece.copy();
        lockTimer = original.lockTimer.copy();
        fraction = original.fraction;
        moves = original.moves;
        activeFrames = original.activeFrames;
    }

    Descent copy() {
        return new Descent(this);
    }

    ActivePiece piece() {
        return piece;
    }

    int restedFrames() {
        return lockTimer.frames();
    }

    Effort effort() {
        return new Effort(moves, activeFrames);
    }

    /** The part of an active frame that follows rotation: shift, then fall. Returns its events. */
    int move(Field field, int shift, int gravity) {
        int events = Events.NONE;
        activeFrames++;
        if (shift != 0 && piece.tryShift(field, shift)) {
            moves++;
            events |= Events.SHIFTED;
        }
        boolean rested = piece.isResting(field);
        int rows = fall(field, gravity);
        moves += rows;
        if (rows > 0) {
            events |= piece.isResting(field) ? Events.FELL | Events.LANDED : Events.FELL;
        }
        lockTimer.onFrame(piece, rested);
        return events;
    }

    private int fall(Field field, int gravity) {
        if (piece.isResting(field)) {
            fraction = 0;
            return 0;
        }
        fraction += gravity;
        int rows = fraction / Speed.ONE_G;
        fraction %= Speed.ONE_G;
        return piece.fall(field, rows);
    }
}
