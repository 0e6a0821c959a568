package tromi.bot.moves;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tromi.engine.ActivePiece;

/**
 * How one piece was brought to its place.
 *
 * @param piece as it locked
 * @param presses of left, right and the rotations, since the lock or the hold before it
 * @param fewest a shortest way there; null if the piece is not judged
 * @param extraPresses those that were not needed
 */
public record PieceFinesse(
        ActivePiece piece, int presses, @Nullable List<FinessePress> fewest, int extraPresses) {}
