package tromi.server.db;

import java.util.List;
import java.util.Optional;
import org.jdbi.v3.core.Handle;

/** Those who wait for a quick match. */
public final class QueueTable {
    /** The room is empty until they are paired. */
    public record Waiting(long since, String room) {}

    private final Handle handle;

    QueueTable(Handle handle) {
        this.handle = handle;
    }

    /** Keeps other transactions from pairing anyone until this one ends. */
    public void lock() {
        handle.execute("UPDATE match_queue_lock SET id = id");
    }

    public void removeSilent(long since) {
        handle.execute("DELETE FROM match_queue WHERE asked < ?", since);
    }

    /** Adds them, or notes that they still wait. A pairing is not kept alive by asking. */
    public Waiting ask(String playerId, String release, int rating, long now) {
        return handle.select("""
                INSERT INTO match_queue (player_id, page_release, rating, since, asked) VALUES (?, ?, ?, ?, ?)
                ON CONFLICT (player_id) DO UPDATE SET page_release = excluded.page_release,
                    asked = CASE WHEN match_queue.room = '' THEN excluded.asked ELSE match_queue.asked END
                RETURNING since, room""", playerId, release, rating, now, now)
                .map((row, unused) -> new Waiting(row.getLong("since"), row.getString("room")))
                .one();
    }

    /** The nearest in rating, within so many points, of those who have asked since then. */
    public Optional<String> opponentFor(String playerId, String release, int rating, int reach, long since) {
        return handle.select("""
                SELECT player_id FROM match_queue
                WHERE room = '' AND asked >= ? AND player_id <> ? AND page_release = ? AND ABS(rating - ?) <= ?
                ORDER BY ABS(rating - ?), since LIMIT 1""", since, playerId, release, rating, reach, rating)
                .mapTo(String.class)
                .findOne();
    }

    public void pair(String one, String other, String room, long now) {
        handle.execute("UPDATE match_queue SET room = ?, asked = ? WHERE player_id IN (?, ?)", room, now, one, other);
    }

    /** Those who were paired for it, if this player is one and nobody has claimed it before. */
    public List<String> claim(String room, String playerId) {
        return handle.select("""
                UPDATE match_queue SET claimed = 1
                WHERE room = ? AND claimed = 0 AND room IN (SELECT room FROM match_queue WHERE player_id = ?)
                RETURNING player_id""", room, playerId).mapTo(String.class).list();
    }

    public void remove(String playerId) {
        handle.execute("DELETE FROM match_queue WHERE player_id = ?", playerId);
    }
}
