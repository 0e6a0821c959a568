package tromi.server.db;

import java.time.Duration;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import tromi.leaderboard.api.BoardId;
import tromi.leaderboard.api.Ticket;
import tromi.server.Secrets;

/** The tickets that have been issued, and the seeds of the daily challenges. */
public final class TicketTable {
    /** A ticket with what the server keeps to itself. */
    public record Row(Ticket ticket, String modeId, long issued, boolean spent) {}

    private static final Duration KEPT = Duration.ofDays(7);

    private final Handle handle;

    TicketTable(Handle handle) {
        this.handle = handle;
    }

    /** Removes the player's old ones, except those of contests, which count their tries. */
    public void add(Ticket ticket, String playerId, String modeId, long now) {
        handle.execute(
                "DELETE FROM tickets WHERE player_id = ? AND issued < ? AND board NOT LIKE 'contest.%'",
                playerId, now - KEPT.toMillis());
        handle.execute(
                "INSERT INTO tickets (id, player_id, mode_id, board, seed, issued) VALUES (?, ?, ?, ?, ?, ?)",
                ticket.id(),
                playerId,
                modeId,
                ticket.board().toString(),
                ticket.seed(),
                now);
    }

    public Optional<Row> of(String playerId, String id) {
        return handle.select("SELECT * FROM tickets WHERE id = ? AND player_id = ?", id, playerId)
                .map((row, context) -> new Row(
                        new Ticket(id, row.getInt("seed"), BoardId.parse(row.getString("board"))),
                        row.getString("mode_id"),
                        row.getLong("issued"),
                        row.getInt("spent") == 1))
                .findOne();
    }

    public void spend(String id) {
        handle.execute("UPDATE tickets SET spent = 1 WHERE id = ?", id);
    }

    public int countFor(String playerId, BoardId board) {
        return handle.select(
                        "SELECT COUNT(*) FROM tickets WHERE player_id = ? AND board = ?", playerId, board.toString())
                .mapTo(int.class)
                .one();
    }

    /** It is drawn when it is first asked for, so tomorrow's does not exist yet. */
    public int dailySeed(int day) {
        handle.execute(
                "INSERT INTO dailies (day, seed) VALUES (?, ?) ON CONFLICT (day) DO NOTHING", day, Secrets.seed());
        return handle.select("SELECT seed FROM dailies WHERE day = ?", day)
                .mapTo(int.class)
                .one();
    }
}
