package tromi.bot.strategy;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tromi.bot.evaluation.Position;
import tromi.bot.moves.Placement;
import tromi.engine.Chain;
import tromi.engine.Piece;

/**
 * All that a player can see when a piece is to be placed. It is all that a {@link Strategy} gets.
 *
 * @param previews the pieces known to come after the current one
 * @param heavy whether gravity keeps pieces on the stack
 * @param waitingRows of garbage, whose gaps nobody can see yet
 */
public record VisibleState(
        Position position, Piece current, List<Piece> previews, boolean heavy, Chain chain, int waitingRows) {
    /** As if this were known to come last. */
    public VisibleState with(Piece next) {
        List<Piece> more = new ArrayList<>(previews);
        more.add(next);
        return new VisibleState(position, current, more, heavy, chain, waitingRows);
    }

    public VisibleState withHeavy(boolean isHeavy) {
        return new VisibleState(position, current, previews, isHeavy, chain, waitingRows);
    }

    /** As it was just before the current piece left the preview, which must not be empty. */
    public VisibleState beforeSpawn() {
        return new VisibleState(position, current, previews.subList(0, previews.size() - 1), heavy, chain, waitingRows);
    }

    public @Nullable Piece heldAfter(Placement placement) {
        return placement.holds() ? current : position.held();
    }

    public List<Piece> previewsAfter(Placement placement) {
        boolean takesOne = placement.holds() && position.held() == null && !previews.isEmpty();
        return takesOne ? previews.subList(1, previews.size()) : previews;
    }
}
