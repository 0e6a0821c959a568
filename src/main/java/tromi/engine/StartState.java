package tromi.engine;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where a game starts from.
 *
 * @param firstPieces dealt before the randomizer, which starts fresh after them
 * @param held the piece in hold
 * @param handling used only by rules that leave it to the player
 */
public record StartState(
        int seed,
        Field field,
        List<Piece> firstPieces,
        @Nullable Piece held,
        int score,
        int lines,
        HeadStart headStart,
        Handling handling) {

    /** With an empty hold and no head start. */
    public StartState(int seed, Field field, List<Piece> firstPieces, int score, int lines, Handling handling) {
        this(seed, field, firstPieces, null, score, lines, HeadStart.NONE, handling);
    }

    /** A position with nothing scored yet. */
    public static StartState of(Field field, List<Piece> firstPieces) {
        return new StartState(0, field, firstPieces, 0, 0, Handling.USUAL);
    }

    public static StartState fresh(Rules rules, int seed) {
        return fresh(rules, seed, Handling.USUAL);
    }

    /** The start of a new game, with its rows of garbage. */
    public static StartState fresh(Rules rules, int seed, Handling handling) {
        Field field = rules.emptyField();
        rules.garbage().layStartRows(field, seed);
        return new StartState(seed, field, List.of(), 0, 0, handling);
    }

    /**
     * A game's position, at its level and speed, with the piece in play, if any, and the previews as first pieces. That
     * piece spawns anew and may be held. Combos, efficiency and garbage on its way are left behind.
     */
    public static StartState at(Game game) {
        List<Piece> pieces = new ArrayList<>();
        ActivePiece piece = game.piece();
        if (piece != null) {
            pieces.add(piece.kind());
        }
        for (int place = 0; place < game.rules().previews(); place++) {
            pieces.add(game.preview(place));
        }
        // The new game's first frame is the one in which this piece spawned.
        int frames = game.totalFrames() - (piece == null ? 0 : 1);
        return new StartState(
                game.seed(),
                game.field().copy(),
                List.copyOf(pieces),
                game.heldPiece(),
                game.score(),
                game.lines(),
                new HeadStart(game.progress(), game.totalPlaced(), frames),
                game.handling());
    }

    public StartState withHandling(Handling other) {
        return new StartState(seed, field, firstPieces, held, score, lines, headStart, other);
    }
}
