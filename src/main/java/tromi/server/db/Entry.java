package tromi.server.db;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import org.jdbi.v3.core.statement.StatementContext;
import tromi.leaderboard.api.BoardId;
import tromi.leaderboard.api.GameCategory;
import tromi.replay.Result;
import tromi.rules.goal.Ranking;

/**
 * A game, as far as boards are concerned.
 *
 * @param merit what it is ranked by, negated where less is better; 0 if it has no rank
 */
public record Entry(String gameId, String playerId, BoardId board, int merit, long received) {
    /** Merits that agree in so many leading bits lie in one range, which is thus at most 1 in 64 wide. */
    private static final int RANGE_BITS = 7;

    public static int meritOf(Ranking ranking, Result result) {
        int figure = ranking.figure(result.state(), result.score(), result.lines(), result.frames());
        return ranking == Ranking.FASTEST ? -figure : figure;
    }

    /** The greatest merit in the range that this one lies in. */
    static int topOfRange(int merit) {
        int spare = Math.max(0, Integer.SIZE - Integer.numberOfLeadingZeros(Math.abs(merit)) - RANGE_BITS);
        int low = Math.abs(merit) >> spare << spare;
        return merit < 0 ? -low : low + (1 << spare) - 1;
    }

    static Entry of(ResultSet row, StatementContext unused) throws SQLException {
        return new Entry(
                row.getString("id"),
                row.getString("player_id"),
                BoardId.parse(row.getString("board")),
                row.getInt("merit"),
                row.getLong("received"));
    }

    /** Its own and, for a ranked game, its week's. */
    public List<BoardId> boards() {
        return board.category() == GameCategory.RANKED
                ? List.of(board, board.in(BoardId.weekOf(received)))
                : List.of(board);
    }
}
