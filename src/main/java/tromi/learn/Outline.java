package tromi.learn;

import java.util.List;
import tromi.bot.moves.Landings;
import tromi.engine.ActivePiece;
import tromi.engine.Game;

/**
 * A cell at which a drill wants a piece, in the field as it is now.
 *
 * @param due whether the piece in play, or the next one, can go there
 */
public record Outline(int x, int y, char letter, boolean due) {
    /** What is left of the first picture that agrees with the pieces placed. None if the player has left them all. */
    public static List<Outline> in(DrillAttempt attempt) {
        PlacedPieces placed = attempt.placed();
        Game game = attempt.game();
        Picture left = attempt.goal().pictures().stream()
                .filter(whole -> whole.contains(placed.picture()))
                .findFirst()
                .orElse(Picture.EMPTY)
                .minus(placed.picture());
        ActivePiece piece = game.piece();
        Picture due = new Landings(game.rules(), game.field(), piece == null ? game.preview(0) : piece.kind(), false)
                .pieces().stream()
                        .map(landing -> placed.blocksOf(landing, game.field()))
                        .filter(left::contains)
                        .findFirst()
                        .orElse(Picture.EMPTY);
        return left.blocks().stream()
                .map(block -> new Outline(
                        block.x(),
                        placed.yOf(block, game.field()),
                        block.letter(),
                        due.blocks().contains(block)))
                .toList();
    }
}
