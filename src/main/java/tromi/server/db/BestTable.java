package tromi.server.db;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import tromi.leaderboard.api.BoardId;

/** Keeps each player's best game on each board, and the counts that places are worked out from. Lock its mode first. */
public final class BestTable {
    private final Handle handle;

    BestTable(Handle handle) {
        this.handle = handle;
    }

    /** Of two equal games the earlier stays. */
    public void offer(Entry entry) {
        for (BoardId board : entry.merit() == 0 ? List.<BoardId>of() : entry.boards()) {
            Optional<Integer> best = handle.select(
                            "SELECT merit FROM bests WHERE player_id = ? AND board = ?",
                            entry.playerId(),
                            board.toString())
                    .mapTo(int.class)
                    .findOne();
            if (best.isEmpty() || entry.merit() > best.get()) {
                best.ifPresent(merit -> count(board.toString(), merit, -1));
                count(board.toString(), entry.merit(), 1);
                handle.execute(
                        """
                        INSERT INTO bests (board, player_id, game_id, merit, received) VALUES (?, ?, ?, ?, ?)
                        ON CONFLICT (player_id, board)
                        DO UPDATE SET game_id = excluded.game_id, merit = excluded.merit, received = excluded.received""", board.toString(), entry.playerId(), entry.gameId(), entry.merit(), entry.received());
            }
        }
    }

    public void removeAllOf(String playerId) {
        handle.select("DELETE FROM bests WHERE player_id = ? RETURNING board, merit", playerId)
                .map((row, context) -> Map.entry(row.getString("board"), row.getInt("merit")))
                .list()
                .forEach(best -> count(best.getKey(), best.getValue(), -1));
    }

    private void count(String board, int merit, int more) {
        int top = Entry.topOfRange(merit);
        handle.execute("""
                INSERT INTO board_counts (board, top, players) VALUES (?, ?, ?)
                ON CONFLICT (board, top) DO UPDATE SET players = board_counts.players + excluded.players""", board, top, more);
        if (more < 0) {
            handle.execute("DELETE FROM board_counts WHERE board = ? AND top = ? AND players = 0", board, top);
        }
    }
}
