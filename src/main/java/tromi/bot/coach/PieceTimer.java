package tromi.bot.coach;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import tromi.engine.ActivePiece;
import tromi.engine.Buttons;
import tromi.engine.Events;
import tromi.engine.Game;
import tromi.engine.Lock;
import tromi.replay.InputLog;

/** Follows one piece from its spawn to its lock, and gives its {@link PieceTiming}. */
final class PieceTimer {
    private static final int STEERED = Events.SHIFTED | Events.ROTATED;
    /** From this many cells, a charged direction is quicker than taps. */
    private static final int FAR = 3;

    private final InputLog inputLog;
    private final Game before;
    private final Game spawned;
    private final ActivePiece entered;
    private ActivePiece paused;
    private int held;
    private boolean begun;
    private boolean usedHold;
    private int beforeFirstPress;
    private int whileMoving;
    private int sinceLastMove;
    private int pause;
    private int longestPause;
    private int firstRotation = Buttons.NONE;
    private int firstRotationFrame;

    /** With the game right after the previous lock, and as the piece appeared. */
    PieceTimer(InputLog inputLog, Game before, Game spawned) {
        this.inputLog = inputLog;
        this.before = before;
        this.spawned = spawned;
        entered = Objects.requireNonNull(spawned.piece());
        paused = entered;
        held = inputLog.heldAfter(spawned.frames() - 1);
        usedHold = !spawned.canHold() && spawned.rules().controls().hold();
    }

    /** Plays the game's next frame. */
    void step(Game game) {
        int now = inputLog.heldAfter(game.frames());
        int pressed = now & ~held & game.rules().controls().buttons();
        held = now;
        int events = inputLog.step(game);
        // In the frame of a lock, the piece in play may already be the next.
        ActivePiece piece = Events.any(events, Events.LOCKED) ? null : game.piece();
        boolean holds = Buttons.any(pressed, Buttons.HOLD) && Events.any(events, Events.HELD);
        usedHold |= holds;
        begun |= pressed != Buttons.NONE || Events.any(events, Events.SHIFTED);
        if (firstRotation == Buttons.NONE && Events.any(events, Events.ROTATED)) {
            firstRotation = pressed & Buttons.ANY_ROTATION;
            firstRotationFrame = game.frames() - 1;
        }
        countFrame(!Events.any(events, Events.SHIFTED | Events.FELL), piece);
        if (holds || Events.any(events, STEERED)) {
            whileMoving += sinceLastMove;
            sinceLastMove = 0;
        }
    }

    /** For the game right after the lock. A piece that was never touched was only waiting to lock. */
    PieceTiming close(Game game, Lock lock) {
        IdleSplit idle = begun
                ? new IdleSplit(beforeFirstPress, whileMoving, sinceLastMove)
                : new IdleSplit(0, 0, beforeFirstPress);
        boolean couldPrepare =
                spawned.frames() - before.frames() > 1 && game.rules().previews() > 0 && !usedHold;
        PieceCells played = PieceCells.of(lock.piece());
        return new PieceTiming(
                game.placed(),
                spawned.frames(),
                before.frames(),
                PieceCells.of(paused),
                played,
                idle,
                couldPrepare && missedIrs(lock.piece(), game.frames()),
                couldPrepare && missedCharge(lock.piece()));
    }

    private void countFrame(boolean idle, @Nullable ActivePiece piece) {
        pause = idle ? pause + 1 : 0;
        if (idle && begun) {
            sinceLastMove++;
        } else if (idle) {
            beforeFirstPress++;
        }
        if (pause > longestPause && piece != null) {
            longestPause = pause;
            paused = piece.copy();
        }
    }

    private boolean missedIrs(ActivePiece locked, int lockFrame) {
        return spawned.rules().controls().irs()
                && firstRotation != Buttons.NONE
                && entered.orientation() == 0
                && !locked.shape().looksLike(entered.shape())
                && landsAlikeWithIrs(locked, lockFrame);
    }

    /** Plays the piece again, with its first rotation held as it spawns and every other press as it was. */
    private boolean landsAlikeWithIrs(ActivePiece locked, int lockFrame) {
        Game trial = before.copy();
        while (trial.frames() < spawned.frames() && !trial.isOver()) {
            trial.step((inputLog.heldAfter(trial.frames()) & ~Buttons.ANY_ROTATION) | firstRotation);
        }
        int omitted = firstRotation;
        while (trial.frames() < lockFrame && trial.placed() == before.placed() && !trial.isOver()) {
            int frame = trial.frames();
            int buttons = inputLog.heldAfter(frame);
            omitted &= frame > firstRotationFrame ? buttons : Buttons.ALL;
            trial.step(buttons & ~omitted);
        }
        Lock lock = trial.lastLock();
        ActivePiece piece = trial.placed() > before.placed() && lock != null ? lock.piece() : trial.piece();
        if (piece == null) {
            return false;
        }
        // It may be a few frames from its lock still.
        piece.fall(spawned.field(), Integer.MAX_VALUE);
        return PieceCells.of(locked).isAt(piece);
    }

    private boolean missedCharge(ActivePiece locked) {
        int right = locked.x() - entered.x();
        boolean atWall = right < 0
                ? locked.x() + locked.shape().left() == 0
                : locked.x() + locked.shape().right() == spawned.field().width() - 1;
        boolean charged =
                Buttons.any(inputLog.heldAfter(spawned.frames() - 1), right < 0 ? Buttons.LEFT : Buttons.RIGHT);
        return right != 0 && (atWall || Math.abs(right) >= FAR) && !charged;
    }
}
