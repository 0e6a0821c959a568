package tromi.server.db;

import java.util.List;
import java.util.Optional;
import org.jdbi.v3.core.Handle;

/** The replays of online matches. */
public final class MatchTable {
    private final Handle handle;

    MatchTable(Handle handle) {
        this.handle = handle;
    }

    /** Says whether it was new. */
    public boolean add(String id, String file, List<String> playerIds) {
        if (handle.execute("INSERT INTO matches (id, file) VALUES (?, ?) ON CONFLICT (id) DO NOTHING", id, file) == 0) {
            return false;
        }
        playerIds.forEach(
                player -> handle.execute("INSERT INTO match_players (match_id, player_id) VALUES (?, ?)", id, player));
        return true;
    }

    /** Empty too while one of its players is banned. */
    public Optional<String> file(String id) {
        return handle.select("""
                SELECT file FROM matches m WHERE id = ? AND NOT EXISTS (
                    SELECT 1 FROM match_players JOIN players p ON p.id = player_id WHERE match_id = m.id AND p.banned = 1)""", id).mapTo(String.class).findOne();
    }

    public void removeAllOf(String playerId) {
        handle.execute(
                "DELETE FROM matches WHERE id IN (SELECT match_id FROM match_players WHERE player_id = ?)", playerId);
    }
}
