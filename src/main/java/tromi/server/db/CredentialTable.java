package tromi.server.db;

import java.util.Optional;
import org.jdbi.v3.core.Handle;

/** The hashes of tokens, link codes and recovery codes. */
public final class CredentialTable {
    /** Of one player. A further device ends the oldest token. */
    private static final int MOST_TOKENS = 20;

    private final Handle handle;

    CredentialTable(Handle handle) {
        this.handle = handle;
    }

    public void addToken(String playerId, String hash, long now) {
        handle.execute("""
                DELETE FROM tokens WHERE player_id = ?
                AND hash NOT IN (SELECT hash FROM tokens WHERE player_id = ? ORDER BY issued DESC LIMIT ?)""", playerId, playerId, MOST_TOKENS - 1);
        handle.execute("INSERT INTO tokens (hash, player_id, issued) VALUES (?, ?, ?)", hash, playerId, now);
    }

    public Optional<Member> withToken(String hash) {
        return handle.select("SELECT p.* FROM tokens t JOIN players p ON p.id = t.player_id WHERE t.hash = ?", hash)
                .map(Member::of)
                .findOne();
    }

    public void removeToken(String hash) {
        handle.execute("DELETE FROM tokens WHERE hash = ?", hash);
    }

    /** In the place of their earlier one. */
    public void setLinkCode(String playerId, String hash, long expires) {
        handle.execute("""
                INSERT INTO link_codes (player_id, hash, expires) VALUES (?, ?, ?)
                ON CONFLICT (player_id) DO UPDATE SET hash = excluded.hash, expires = excluded.expires""", playerId, hash, expires);
    }

    public void setRecoveryCode(String playerId, String hash) {
        handle.execute("UPDATE players SET recovery_hash = ? WHERE id = ?", hash, playerId);
    }

    /** The id of the player whose link code or recovery code this is. */
    public Optional<String> ownerOfCode(String hash, long now) {
        return handle.select("""
                SELECT player_id FROM link_codes WHERE hash = ? AND expires > ?
                UNION ALL SELECT id FROM players WHERE recovery_hash = ?""", hash, now, hash).mapTo(String.class).findFirst();
    }

    /** A link code works once. */
    public void useCode(String hash) {
        handle.execute("DELETE FROM link_codes WHERE hash = ?", hash);
    }
}
