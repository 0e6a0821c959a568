package tromi.rules.lock;

import tromi.engine.ActivePiece;
import tromi.engine.LockTimer;

/** A lock timer that starts again only when the piece's box is lower than it has ever been, so nobody can stall. */
public final class LowestRowTimer implements LockTimer {
    private int lowestRow;
    private int frames;

    public LowestRowTimer(ActivePiece piece) {
        this(piece.y(), 0);
    }

    private LowestRowTimer(int lowestRow, int frames) {
        this.lowestRow = lowestRow;
        this.frames = frames;
    }

    @Override
    public int frames() {
        return frames;
    }

    @Override
    public void onFrame(ActivePiece piece, boolean rested) {
        if (piece.y() > lowestRow) {
            lowestRow = piece.y();
            frames = 0;
        } else if (rested) {
            frames++;
        }
    }

    @Override
    public LockTimer copy() {
        return new LowestRowTimer(lowestRow, frames);
    }
}
