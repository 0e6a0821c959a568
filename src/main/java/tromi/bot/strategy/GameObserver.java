package tromi.bot.strategy;

import java.util.ArrayList;
import java.util.List;
import tromi.bot.evaluation.Droughts;
import tromi.bot.evaluation.Position;
import tromi.bot.moves.InputSpeed;
import tromi.engine.ActivePiece;
import tromi.engine.Chain;
import tromi.engine.Game;
import tromi.engine.Lock;
import tromi.engine.Piece;
import tromi.rules.Count;
import tromi.rules.Mode;
import tromi.rules.config.ModeConfig;
import tromi.rules.config.Options;

/** Watches a game as a player does: the field, the previews, the hold, and which pieces have gone by. */
public final class GameObserver {
    private final InputSpeed inputSpeed;
    private final int goalLines;
    private Droughts droughts;
    private int placed;

    public GameObserver(Mode mode, InputSpeed inputSpeed) {
        this.inputSpeed = inputSpeed;
        ModeConfig config = mode.config();
        goalLines = config.get(Options.GOAL) == Count.LINES ? config.target() : 0;
        droughts = new Droughts(mode.rules().pieces());
    }

    /** To be called in every frame. Says whether a piece has locked since the last. */
    public boolean follow(Game game) {
        Lock lock = game.lastLock();
        if (lock == null || game.placed() == placed) {
            return false;
        }
        placed = game.placed();
        droughts = droughts.after(lock.piece().kind());
        return true;
    }

    /** For the piece in play or, between pieces, for the first in the preview. */
    public VisibleState visible(Game game) {
        List<Piece> shown = new ArrayList<>();
        ActivePiece piece = game.piece();
        if (piece != null) {
            shown.add(piece.kind());
        }
        for (int place = 0; place < game.rules().previews(); place++) {
            shown.add(game.preview(place));
        }
        int linesLeft = goalLines == 0 ? Position.NO_END : goalLines - game.lines();
        return new VisibleState(
                Position.of(game.field().copy(), linesLeft, game.heldPiece(), droughts),
                shown.remove(0),
                shown,
                inputSpeed.isHeavyAt(game.speed().gravity()),
                chainOf(game),
                game.garbageComing());
    }

    private static Chain chainOf(Game game) {
        Lock lock = game.lastLock();
        return game.rules().attack() != null || lock == null
                ? game.attackCounts().chain()
                : new Chain(lock.award().combo(), game.scoring().isBackToBackReady());
    }
}
