package tromi.bot.think;

import java.util.ArrayList;
import java.util.List;
import tromi.bot.judge.Droughts;
import tromi.bot.judge.Position;
import tromi.bot.moves.Hands;
import tromi.engine.ActivePiece;
import tromi.engine.Game;
import tromi.engine.Lock;
import tromi.engine.Piece;
import tromi.rules.Count;
import tromi.rules.Mode;
import tromi.rules.recipe.Options;
import tromi.rules.recipe.Recipe;

/** Watches a game as a player does: the field, the previews, the hold, and which pieces have gone by. */
public final class Onlooker {
    private final Hands hands;
    private final int goalLines;
    private Droughts droughts;
    private int placed;

    public Onlooker(Mode mode, Hands hands) {
        this.hands = hands;
        Recipe recipe = mode.recipe();
        goalLines = recipe.get(Options.GOAL) == Count.LINES ? recipe.target() : 0;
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
    public Sight sight(Game game) {
        List<Piece> shown = new ArrayList<>();
        ActivePiece piece = game.piece();
        if (piece != null) {
            shown.add(piece.kind());
        }
        for (int place = 0; place < game.rules().previews(); place++) {
            shown.add(game.preview(place));
        }
        int linesLeft = goalLines == 0 ? Position.NO_END : goalLines - game.lines();
        return new Sight(
                Position.of(game.field().copy(), linesLeft, game.heldPiece(), droughts),
                shown.remove(0),
                shown,
                hands.findHeavy(game.speed().gravity()));
    }
}
