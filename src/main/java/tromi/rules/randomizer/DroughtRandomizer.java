package tromi.rules.randomizer;

import java.util.List;
import tromi.engine.Dice;
import tromi.engine.Piece;
import tromi.engine.Randomizer;
import tromi.rules.pieces.Tetrominoes;

/** Tromi's randomizer: the longer a piece has waited, the likelier it is, and after ten deals it is certain. */
final class DroughtRandomizer implements Randomizer {
    private static final int LONGEST_WAIT = 10;
    private static final List<Piece> PIECES = Tetrominoes.ALL;
    private static final List<Piece> NEVER_FIRST = List.of(Tetrominoes.O, Tetrominoes.S, Tetrominoes.Z);

    private final Dice dice;
    /** For each piece, how many were dealt since it was. */
    private final int[] droughts;

    DroughtRandomizer(Dice dice) {
        this(dice, new int[PIECES.size()]);
        for (int piece = 0; piece < droughts.length; piece++) {
            droughts[piece] = NEVER_FIRST.contains(PIECES.get(piece)) ? -1 : 0;
        }
    }

    private DroughtRandomizer(Dice dice, int[] droughts) {
        this.dice = dice;
        this.droughts = droughts;
    }

    @Override
    public Piece deal() {
        int longest = 0;
        for (int drought : droughts) {
            longest = Math.max(longest, drought);
        }
        int dealt = pickAtLeast(longest >= LONGEST_WAIT ? longest : dice.below(longest + 1));
        for (int piece = 0; piece < droughts.length; piece++) {
            droughts[piece] = piece == dealt ? 0 : droughts[piece] + 1;
        }
        return PIECES.get(dealt);
    }

    private int pickAtLeast(int bar) {
        int[] candidates = new int[droughts.length];
        int count = 0;
        for (int piece = 0; piece < droughts.length; piece++) {
            if (droughts[piece] >= bar) {
                candidates[count++] = piece;
            }
        }
        return candidates[dice.below(count)];
    }

    @Override
    public Randomizer copy() {
        return new DroughtRandomizer(dice.copy(), droughts.clone());
    }
}
