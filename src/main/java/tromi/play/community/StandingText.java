package tromi.play.community;

import org.jspecify.annotations.Nullable;
import tromi.engine.Game;
import tromi.leaderboard.api.BoardId;
import tromi.leaderboard.api.BoardPosition;
import tromi.leaderboard.api.GameCategory;
import tromi.leaderboard.api.LiveRow;
import tromi.leaderboard.api.Receipt;
import tromi.leaderboard.api.Ticket;
import tromi.play.words.Labels;
import tromi.play.words.ModeText;
import tromi.rules.Mode;
import tromi.rules.goal.Ranking;
import tromi.rules.json.Ascii;
import tromi.text.Text;

/** Where a submitted game stands, in words. */
public final class StandingText {
    private StandingText() {}

    /** Such as "4th of 31 this week, 12,400 behind Mio". A board has only each player's best game. */
    public static String headline(Receipt receipt, Ranking ranking) {
        BoardPosition position = shown(receipt);
        if (position == null) {
            return Text.of("join.stored");
        }
        String standing = Text.of(
                "join.standing",
                "place",
                place(position),
                "board",
                receipt.week() != null ? "week" : Ascii.camelCase(receipt.category()));
        LiveRow ahead = position.ahead();
        if (ahead != null) {
            String gap = gap(ranking, position.best().figure(ranking), ahead.figure(ranking));
            standing = Text.of("join.behind", "standing", standing, "gap", gap, "name", Labels.isolated(ahead.name()));
        }
        return position.best().game().equals(receipt.id()) ? standing : Text.of("join.byBest", "standing", standing);
    }

    /** The place of all time, or why the game is not ranked. The ticket is the one that it was played with. */
    public static String detail(Receipt receipt, @Nullable Ticket ticket) {
        if (ticket != null && ticket.board().category() != receipt.category()) {
            return Text.of(ticket.board().category() == GameCategory.CONTEST ? "join.lateForContest" : "join.late");
        }
        if (receipt.category() == GameCategory.OFFLINE && receipt.position() != null) {
            return Text.of("join.offline");
        }
        BoardPosition allTime = receipt.position();
        return allTime == null || receipt.week() == null ? "" : Text.of("join.allTime", "place", place(allTime));
    }

    /** The board that the headline speaks of. */
    public static BoardId board(Receipt receipt, Mode mode) {
        BoardPosition position = shown(receipt);
        return position != null
                ? position.board()
                : receipt.category() == GameCategory.DAILY
                        ? new BoardId(GameCategory.DAILY, mode.id(), BoardId.NOW)
                        : BoardId.of(receipt.category(), mode.id());
    }

    private static @Nullable BoardPosition shown(Receipt receipt) {
        return receipt.week() != null ? receipt.week() : receipt.position();
    }

    private static String place(BoardPosition position) {
        return Text.of("join.place", "place", position.best().place(), "total", position.total());
    }

    /** Of times, the difference of the two as they are shown, which are rounded down. */
    private static String gap(Ranking ranking, int own, int other) {
        if (ranking == Ranking.SCORE || ranking == Ranking.LINES) {
            return ModeText.figure(ranking, Math.abs(other - own));
        }
        return Text.of(
                "join.seconds", "seconds", Text.decimal(Math.abs(hundredths(other) - hundredths(own)) / 100.0, 2));
    }

    private static int hundredths(int frames) {
        return (int) (frames * 100L / Game.FRAMES_PER_SECOND);
    }
}
