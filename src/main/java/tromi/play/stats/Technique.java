package tromi.play.stats;

import tromi.bot.moves.FinesseTracker;
import tromi.engine.Controls;
import tromi.engine.Events;
import tromi.engine.Game;
import tromi.engine.HardDrop;
import tromi.engine.Lock;
import tromi.engine.Spin;
import tromi.rules.scoring.TSpins;
import tromi.text.Text;

/** Follows a game frame by frame for what players of modern games count, also under a scoring that ignores it. */
public final class Technique {
    private final FinesseTracker finesse;
    private int spins;
    private int quads;
    private int backToBacks;
    private int bestCombo;
    private int clearsInARow;
    private boolean lastClearWasDifficult;

    Technique(Game game) {
        finesse = new FinesseTracker(game);
    }

    static boolean mattersIn(Controls controls) {
        return controls.hold() && controls.hardDrop() != HardDrop.NONE;
    }

    void onFrame(Game game, int buttons, int events) {
        finesse.onFrame(game, buttons, events);
        Lock lock = game.lastLock();
        if (lock == null || !Events.any(events, Events.LOCKED)) {
            return;
        }
        boolean spun = TSpins.of(lock.piece(), lock.beforeClear()) != Spin.NONE;
        boolean quad = lock.lines() >= Lock.QUAD;
        spins += spun ? 1 : 0;
        quads += quad ? 1 : 0;
        clearsInARow = lock.lines() == 0 ? 0 : clearsInARow + 1;
        if (lock.lines() > 0) {
            backToBacks += lastClearWasDifficult && (spun || quad) ? 1 : 0;
            lastClearWasDifficult = spun || quad;
            // A scoring that has combos counts them in its own way, and has shown that count.
            bestCombo =
                    Math.max(bestCombo, lock.award().combo() > 0 ? lock.award().combo() : clearsInARow);
        }
    }

    /** As it is shown. */
    public String keysPerPiece() {
        return finesse.pieces() == 0 ? "—" : Text.decimal(finesse.keysPerPiece() / 100.0, 2);
    }

    public int faults() {
        return finesse.faults();
    }

    /** T-spins of any kind, with or without lines. */
    public int spins() {
        return spins;
    }

    public int quads() {
        return quads;
    }

    public int backToBacks() {
        return backToBacks;
    }

    public int bestCombo() {
        return bestCombo;
    }
}
