package tromi.replay.fumen;

import org.jspecify.annotations.Nullable;

/**
 * One diagram of a fumen.
 *
 * @param field without the piece
 * @param flags what happens on the way to the next page
 * @param comment the last one written, on this page or before
 * @param quiz what is left of that comment's queue, if it has one
 */
public record FumenPage(
        FumenField field,
        @Nullable FumenPiece piece,
        int flags,
        String comment,
        @Nullable Quiz quiz) {
    // The flags have the values of the format's own bits.
    static final int RISES = 1;
    static final int MIRRORS = 1 << 1;

    /** The piece does not lock, so nothing clears, rises or is mirrored either. */
    static final int STAYS = 1 << 4;

    /** What comes before a first page. */
    public static final FumenPage BLANK = new FumenPage(FumenField.EMPTY, null, 0, "", null);

    /** The comment for a reader: its words, without a quiz's notation. */
    public String remark() {
        return Quiz.wordsOf(comment);
    }

    public FumenField fieldWithPiece() {
        return piece == null ? field : field.with(piece.places(), piece.letter());
    }

    boolean has(int flag) {
        return (flags & flag) != 0;
    }

    /** The field that the next page starts from. */
    FumenField fieldAfter() {
        if (has(STAYS)) {
            return field;
        }
        FumenField cleared = fieldWithPiece().withoutFullRows();
        FumenField raised = has(RISES) ? cleared.risen() : cleared;
        return has(MIRRORS) ? raised.mirrored() : raised;
    }

    @Nullable
    Quiz quizAfter() {
        return afterPlacing(quiz);
    }

    /** What this page's piece leaves of a queue. */
    @Nullable
    Quiz afterPlacing(@Nullable Quiz queue) {
        return queue == null || piece == null || has(STAYS) ? queue : queue.after(piece.letter());
    }
}
