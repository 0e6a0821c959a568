package tromi.server.db;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;
import tromi.leaderboard.api.ModerationEntry;
import tromi.leaderboard.api.ModerationKind;
import tromi.leaderboard.api.Report;
import tromi.server.Secrets;

/** Reports, the log of admins' actions, and what they hide. */
public final class ModerationTable {

    /**
     * What an action or a report is about.
     *
     * @param id of its row; for a ban or a rename, the player's
     * @param ownerId the player whose name or game it is, and whose leaving deletes all mention of it
     */
    public record Target(
            ModerationKind kind,
            String id,
            String label,
            @Nullable String ownerId) {}

    /** An action that stands. */
    public record Action(Target target, String newName) {}

    private final Handle handle;

    ModerationTable(Handle handle) {
        this.handle = handle;
    }

    /** The key is a row's id, or a name's key. */
    public Optional<Target> find(ModerationKind kind, String key) {
        String query = switch (kind) {
            case HIDE_GAME ->
                "SELECT g.id, p.name || ': ' || m.name AS label, p.id AS owner FROM games g JOIN players p ON p.id = g.player_id JOIN modes m ON m.id = g.mode_id WHERE g.id = ?";
            case HIDE_MODE ->
                "SELECT id, name AS label, author_id AS owner FROM modes WHERE id = ? AND id LIKE 'custom-%'";
            case HIDE_CONTEST -> "SELECT id, title AS label, NULL AS owner FROM contests WHERE id = ?";
            case BAN, RENAME -> "SELECT id, name AS label, id AS owner FROM players WHERE name_key = ?";
            case DISMISS_REPORT -> "SELECT id, label, owner_id AS owner FROM reports WHERE id = ?";
        };
        return handle.select(query, key)
                .map((row, context) ->
                        new Target(kind, row.getString("id"), row.getString("label"), row.getString("owner")))
                .findOne();
    }

    /** For any kind but a ban or a rename. Says whether that changed anything. */
    public boolean setHidden(Target target, boolean hidden) {
        String table = switch (target.kind()) {
            case HIDE_GAME -> "games";
            case HIDE_MODE -> "modes";
            case HIDE_CONTEST -> "contests";
            case DISMISS_REPORT -> "reports";
            case BAN, RENAME -> throw new IllegalArgumentException("A player is not hidden");
        };
        return handle.execute(
                        "UPDATE " + table + " SET hidden = ? WHERE id = ? AND hidden = ?",
                        hidden ? 1 : 0,
                        target.id(),
                        hidden ? 0 : 1)
                == 1;
    }

    /** A second report of the same thing by the same player takes the place of the first. */
    public void addReport(Target target, String reporterId, String text, long now) {
        handle.execute(
                """
                INSERT INTO reports (id, reporter_id, kind, target, label, owner_id, body, made) VALUES (?, ?, ?, ?, ?, ?, ?, ?)
                ON CONFLICT (reporter_id, kind, target) DO UPDATE SET body = excluded.body""",
                Secrets.id(),
                reporterId,
                target.kind().name(),
                target.id(),
                target.label(),
                target.ownerId(),
                text,
                now);
    }

    /** Those that are neither dismissed nor acted on, newest first. A player is named as they are called now. */
    public List<Report> reports(int offset) {
        return handle.select("""
                SELECT r.*, p.name AS reporter, t.name AS player FROM reports r
                JOIN players p ON p.id = r.reporter_id LEFT JOIN players t ON t.id = r.target
                WHERE r.hidden = 0 AND p.banned = 0 AND NOT EXISTS (
                    SELECT 1 FROM moderation_log l WHERE l.target = r.target AND l.undone_by = '' AND l.made >= r.made)
                ORDER BY r.made DESC, r.id LIMIT ? OFFSET ?""", Report.PAGE, offset)
                .map((row, context) -> new Report(
                        row.getString("id"),
                        ModerationKind.valueOf(row.getString("kind")),
                        Objects.requireNonNullElse(row.getString("player"), row.getString("target")),
                        row.getString("label"),
                        row.getString("reporter"),
                        row.getString("body"),
                        row.getLong("made")))
                .list();
    }

    public ModerationEntry log(Action action, String admin, long now) {
        Target target = action.target();
        ModerationEntry entry =
                new ModerationEntry(Secrets.id(), target.kind(), target.label(), action.newName(), admin, now, "");
        handle.execute(
                "INSERT INTO moderation_log (id, kind, target, label, owner_id, new_name, admin, made) VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                entry.id(),
                target.kind().name(),
                target.id(),
                target.label(),
                target.ownerId(),
                action.newName(),
                admin,
                now);
        return entry;
    }

    /** Empty if it has been undone, or its player has left. */
    public Optional<Action> action(String id) {
        return handle.select("SELECT * FROM moderation_log WHERE id = ? AND undone_by = '' AND label <> ''", id)
                .map((row, context) -> new Action(
                        new Target(
                                ModerationKind.valueOf(row.getString("kind")),
                                row.getString("target"),
                                row.getString("label"),
                                row.getString("owner_id")),
                        row.getString("new_name")))
                .findOne();
    }

    /** The log keeps that an action was taken against a player who leaves, but not who they were. */
    public void forget(String playerId) {
        handle.execute(
                "UPDATE moderation_log SET owner_id = NULL, label = '', new_name = '' WHERE owner_id = ?", playerId);
    }

    public void markUndone(String id, String admin) {
        handle.execute("UPDATE moderation_log SET undone_by = ? WHERE id = ?", admin, id);
    }

    /** Newest first. */
    public List<ModerationEntry> entries(int offset) {
        return handle.select(
                        "SELECT * FROM moderation_log ORDER BY made DESC, id LIMIT ? OFFSET ?", Report.PAGE, offset)
                .map((row, context) -> new ModerationEntry(
                        row.getString("id"),
                        ModerationKind.valueOf(row.getString("kind")),
                        row.getString("label"),
                        row.getString("new_name"),
                        row.getString("admin"),
                        row.getLong("made"),
                        row.getString("undone_by")))
                .list();
    }
}
