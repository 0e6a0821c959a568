package tromi.engine;

import java.util.List;

/** The pieces to come: the opening's own first, then the randomizer's, dealt as far ahead as the previews show. */
final class PieceQueue {
    private final List<Piece> firstPieces;
    private final Randomizer randomizer;
    private final Piece[] coming;
    private int firstPiecesDealt;

    PieceQueue(List<Piece> firstPieces, Randomizer randomizer, int previews) {
        this.firstPieces = List.copyOf(firstPieces);
        this.randomizer = randomizer;
        coming = new Piece[Math.max(1, previews)];
        for (int place = 0; place < coming.length; place++) {
            coming[place] = deal();
        }
    }

    private PieceQueue(PieceQueue original) {
        firstPieces = original.firstPieces;
        randomizer = original.randomizer.copy();
        coming = original.coming.clone();
        firstPiecesDealt = original.firstPiecesDealt;
    }

    PieceQueue copy() {
        return new PieceQueue(this);
    }

    Piece peek(int place) {
        return coming[place];
    }

    Piece take() {
        Piece taken = coming[0];
        System.arraycopy(coming, 1, coming, 0, coming.length - 1);
        coming[coming.length - 1] = deal();
        return taken;
    }

    private Piece deal() {
        return firstPiecesDealt < firstPieces.size() ? firstPieces.get(firstPiecesDealt++) : randomizer.deal();
    }
}
