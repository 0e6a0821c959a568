package tromi.play.community;

import org.jspecify.annotations.Nullable;
import tromi.leaderboard.api.BoardId;
import tromi.leaderboard.api.GameCategory;
import tromi.leaderboard.api.GameSummary;
import tromi.leaderboard.api.LiveRow;
import tromi.leaderboard.api.PlayerBest;
import tromi.play.viewer.ReplayText;
import tromi.play.words.ClockText;
import tromi.play.words.ModeText;
import tromi.replay.Result;
import tromi.rules.goal.Ranking;
import tromi.text.Text;

/**
 * A line in a table of a server's games, in words.
 *
 * @param key tells the lines of one table apart
 * @param place 0 in a table without places
 * @param subject a player's name, or a mode's
 * @param note what kind of game it was, where a table has several kinds
 * @param board that the subject leads to; null if the subject is a player
 */
public record ListedGame(
        String key,
        int place,
        String subject,
        String note,
        String result,
        String lines,
        String time,
        String when,
        String game,
        @Nullable BoardId board) {

    public static ListedGame of(LiveRow row, Ranking ranking, long now) {
        return of(row, ranking, row.name(), null, now);
    }

    public static ListedGame of(PlayerBest best, long now) {
        return of(
                best.row(),
                best.ranking(),
                LiveText.mode(best.mode(), best.modeName()),
                BoardId.of(GameCategory.RANKED, best.mode()),
                now);
    }

    public static ListedGame of(GameSummary game, long now) {
        Result result = game.result();
        return new ListedGame(
                game.id(),
                0,
                LiveText.mode(game.mode(), game.modeName()),
                game.board().category() == GameCategory.RANKED ? "" : LiveText.tab(game.board()),
                ReplayText.result(game.ranking(), result),
                Text.number(result.lines()),
                ClockText.exact(result.frames()),
                LiveText.ago(game.time(), now),
                game.id(),
                game.board());
    }

    private static ListedGame of(LiveRow row, Ranking ranking, String subject, @Nullable BoardId board, long now) {
        return new ListedGame(
                board == null ? subject : board.toString(),
                row.place(),
                subject,
                "",
                ModeText.figure(ranking, row.figure(ranking)),
                Text.number(row.lines()),
                ClockText.exact(row.frames()),
                LiveText.ago(row.time(), now),
                row.game(),
                board);
    }
}
