package tromi.play.coach;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tromi.bot.coach.Mistake;
import tromi.bot.coach.PieceCells;
import tromi.bot.coach.Press;
import tromi.bot.coach.Reason;
import tromi.bot.coach.Review;
import tromi.engine.Buttons;
import tromi.engine.Field;
import tromi.play.words.Labels;
import tromi.player.settings.Action;
import tromi.rules.json.Ascii;
import tromi.text.Text;

/** What the review says of placements, and of the buttons for them. */
public final class ReviewText {
    private static final int PERCENT = 100;
    /** An estimate keeps two digits. */
    private static final int ROUGH = 100;

    private ReviewText() {}

    public static String summary(Review review) {
        if (review.pieces() == 0) {
            return Text.of("review.empty");
        }
        int good = review.goodPlacements();
        // Rounded down, so that 100% is every piece.
        String percent = Text.percent(Math.floorDiv(good * PERCENT, review.pieces()) / (double) PERCENT, 0);
        String share = Text.of("review.good", "good", good, "pieces", review.pieces(), "share", percent);
        return review.mistakes().isEmpty() ? share + " " + Text.of("review.noMistakes") : share;
    }

    public static String heading(Mistake mistake) {
        return heading(mistake.reason(), mistake.piece());
    }

    /** For the piece of this number. */
    public static String heading(Reason reason, int piece) {
        String kind = Ascii.camelCase(reason.kind());
        return Text.of("mistake." + kind, "number", piece, "count", reason.count(), "letter", reason.letter());
    }

    /** Why such a placement hurts. */
    public static String why(Reason reason) {
        return Text.of("mistakeWhy." + Ascii.camelCase(reason.kind()));
    }

    /** A cost is an estimate, and should not look exact. It is rounded down, so as never to pass what was at stake. */
    public static String roughly(int points) {
        int unit = 1;
        while (points / unit >= ROUGH) {
            unit *= 10;
        }
        return Text.number(points - points % unit);
    }

    /** Where a piece lies, for those who cannot see the board. Columns and rows count from 1 at the bottom left. */
    public static String place(PieceCells pieceCells, Field field) {
        List<PieceCells.Cell> cells = pieceCells.cells();
        int left = cells.stream().mapToInt(PieceCells.Cell::x).min().orElseThrow() + 1;
        int right = cells.stream().mapToInt(PieceCells.Cell::x).max().orElseThrow() + 1;
        int bottom = cells.stream().mapToInt(PieceCells.Cell::y).max().orElseThrow();
        String letter = String.valueOf(pieceCells.letter());
        int row = field.height() - bottom;
        return left == right
                ? Text.of("review.column", "letter", letter, "left", left, "row", row)
                : Text.of("review.columns", "letter", letter, "left", left, "right", right, "row", row);
    }

    /** Null if the press is only a wait. */
    public static @Nullable Action actionOf(Press press) {
        for (Action action : Action.values()) {
            if (Buttons.any(action.buttons(), press.button())) {
                return action;
            }
        }
        return null;
    }

    public static String of(Press press) {
        Action action = actionOf(press);
        if (action == null) {
            return Text.of("review.press.wait");
        }
        String name = action == Action.HOLD ? Text.of("review.press.hold") : Labels.of(action);
        return switch (press.manner()) {
            case EARLY ->
                Buttons.any(press.button(), Buttons.SHIFT)
                        ? Text.of("review.press.earlyShift", "action", name)
                        : Text.of("review.press.early", "action", name);
            case KEEP -> Text.of("review.press.held", "action", name);
            case TAP -> Text.of("review.press.tap", "action", name, "times", press.times());
            case ALONG -> Text.of("review.press.along", "action", name, "times", press.times());
        };
    }
}
