package tromi.server.db;

import java.util.Optional;
import org.jdbi.v3.core.Handle;
import tromi.server.Secrets;

/** The players and their names. */
public final class PlayerTable {
    private final Handle handle;

    PlayerTable(Handle handle) {
        this.handle = handle;
    }

    /** Empty if the name is taken. */
    public Optional<Member> add(String name, String nameKey, String recoveryHash, long now) {
        Member member = new Member(Secrets.id(), name, nameKey, now, false);
        int added = handle.execute("""
                INSERT INTO players (id, name, name_key, recovery_hash, joined) VALUES (?, ?, ?, ?, ?)
                ON CONFLICT (name_key) DO NOTHING""", member.id(), name, nameKey, recoveryHash, now);
        return added == 1 ? Optional.of(member) : Optional.empty();
    }

    public Optional<Member> withKey(String nameKey) {
        return handle.select("SELECT * FROM players WHERE name_key = ?", nameKey)
                .map(Member::of)
                .findOne();
    }

    /** Keeps other transactions from changing anything of theirs until this one ends. Empty if they have left. */
    public Optional<Member> lock(String id) {
        return handle.select("UPDATE players SET banned = banned WHERE id = ? RETURNING *", id)
                .map(Member::of)
                .findOne();
    }

    /** Says whether the name was free. */
    public boolean rename(String id, String name, String nameKey) {
        return handle.execute("""
                UPDATE players SET name = ?, name_key = ?
                WHERE id = ? AND NOT EXISTS (SELECT 1 FROM players WHERE name_key = ? AND id <> ?)""", name, nameKey, id, nameKey, id) == 1;
    }

    public void setBanned(String id, boolean banned) {
        handle.execute("UPDATE players SET banned = ? WHERE id = ?", banned ? 1 : 0, id);
    }

    /** With all that is theirs. Their rows must have left the boards. */
    public void delete(String id) {
        handle.execute("DELETE FROM players WHERE id = ?", id);
    }
}
