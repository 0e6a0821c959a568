package tromi.server.db;

import com.eclipsesource.json.Json;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.statement.StatementContext;
import tromi.leaderboard.api.GalleryMode;
import tromi.rules.Mode;
import tromi.rules.ModeFile;
import tromi.rules.Modes;
import tromi.rules.goal.Ranking;
import tromi.rules.json.JsonReader;
import tromi.rules.scenario.Scenario;

/** The modes that have been played or published. A mode's row is the lock on its boards. */
public final class ModeTable {
    /** What a board needs to know of its mode. */
    public record Row(String id, String name, Ranking ranking, int games) {}

    private static final int MOST_LISTED = 200;
    private static final String GALLERY = """
            SELECT m.*, p.name AS author FROM modes m JOIN players p ON p.id = m.author_id
            WHERE m.hidden = 0 AND p.banned = 0\s""";

    private final Handle handle;

    ModeTable(Handle handle) {
        this.handle = handle;
    }

    /** Adds it if it is new, under the name that it has here. */
    public void lock(Mode mode) {
        handle.execute(
                """
                INSERT INTO modes (id, file, name, ranking) VALUES (?, ?, ?, ?)
                ON CONFLICT (id) DO UPDATE SET games = modes.games""",
                mode.id(),
                ModeFile.writeIdOrShort(mode).toString(),
                Objects.requireNonNullElse(Modes.withId(mode.id()), mode).name(),
                mode.config().ranking().name());
    }

    /** Those that this player has played or published. Returns their ids. */
    public List<String> lockAllOf(String playerId) {
        List<String> ids = handle
                .select(
                        "SELECT mode_id FROM games WHERE player_id = ? UNION SELECT id FROM modes WHERE author_id = ?",
                        playerId,
                        playerId)
                .mapTo(String.class)
                .list()
                .stream()
                .sorted()
                .toList();
        ids.forEach(id -> countGames(id, 0));
        return ids;
    }

    /** It locks the mode too. */
    public void countGames(String id, int more) {
        handle.execute("UPDATE modes SET games = games + ? WHERE id = ?", more, id);
    }

    /** Before a player is deleted: their games no longer count, and what they published loses their words. */
    public void forget(String playerId) {
        handle.execute("""
                UPDATE modes SET games = games - (SELECT COUNT(*) FROM games g WHERE g.player_id = ? AND g.mode_id = modes.id)
                WHERE id IN (SELECT mode_id FROM games WHERE player_id = ?)""", playerId, playerId);
        for (String file : handle.select("SELECT file FROM modes WHERE author_id = ?", playerId)
                .mapTo(String.class)
                .list()) {
            Mode unnamed = Modes.custom(ModeFile.UNNAMED, "", parse(file).config());
            handle.execute(
                    "UPDATE modes SET file = ?, name = ?, published = NULL WHERE id = ?",
                    ModeFile.writeShort(unnamed).toString(),
                    unnamed.name(),
                    unnamed.id());
        }
    }

    /** After that, of these locked modes nothing need stay if nobody else plays them. */
    public void removeIfUnused(List<String> ids) {
        ids.forEach(id -> handle.execute(
                "DELETE FROM modes WHERE id = ? AND games = 0 AND published IS NULL AND hidden = 0", id));
    }

    /** For a mode that is locked. Says whether it did: not if someone else has published the same rules. */
    public boolean publish(Mode mode, String authorId, long now) {
        return handle.execute(
                        """
                UPDATE modes SET file = ?, name = ?, author_id = ?, published = COALESCE(published, ?)
                WHERE id = ? AND hidden = 0 AND (author_id IS NULL OR author_id = ?)""", ModeFile.writeShort(mode).toString(), mode.name(), authorId, now, mode.id(), authorId)
                == 1;
    }

    public List<GalleryMode> gallery(boolean mostPlayedFirst, int offset) {
        String order = mostPlayedFirst ? "m.games DESC, m.published" : "m.published DESC";
        return handle.select(GALLERY + "ORDER BY " + order + ", m.id LIMIT ? OFFSET ?", GalleryMode.PAGE, offset)
                .map(ModeTable::galleryMode)
                .list();
    }

    public Optional<GalleryMode> inGallery(String id) {
        return handle.select(GALLERY + "AND m.id = ?", id)
                .map(ModeTable::galleryMode)
                .findOne();
    }

    /** Empty if it is hidden, or is a custom one that the server has not seen. */
    public Optional<Row> withId(String id) {
        Mode builtIn = Modes.withId(id);
        return handle.select("SELECT * FROM modes WHERE id = ? AND hidden = 0", id)
                .map(ModeTable::row)
                .findOne()
                .or(() -> Optional.ofNullable(builtIn).map(ModeTable::rowOf));
    }

    /** The whole of a mode that {@link #withId} finds. */
    public Optional<Mode> whole(String id) {
        return Optional.ofNullable(Modes.withId(id))
                .or(() -> handle.select("SELECT file FROM modes WHERE id = ? AND hidden = 0", id)
                        .mapTo(String.class)
                        .findOne()
                        .map(ModeTable::parse));
    }

    public static Row rowOf(Mode mode) {
        return new Row(mode.id(), mode.name(), mode.config().ranking(), 0);
    }

    /** The most played first. */
    public List<Row> played() {
        return handle.select(
                        "SELECT * FROM modes WHERE hidden = 0 AND games > 0 ORDER BY games DESC, id LIMIT ?",
                        MOST_LISTED)
                .map(ModeTable::row)
                .list();
    }

    static Mode parse(String file) {
        return Scenario.modeIn(new JsonReader(Json.object().add("mode", Json.parse(file))));
    }

    private static Row row(ResultSet row, StatementContext unused) throws SQLException {
        return new Row(
                row.getString("id"),
                row.getString("name"),
                Ranking.valueOf(row.getString("ranking")),
                row.getInt("games"));
    }

    private static GalleryMode galleryMode(ResultSet row, StatementContext unused) throws SQLException {
        return new GalleryMode(
                parse(row.getString("file")), row.getString("author"), row.getLong("published"), row.getInt("games"));
    }
}
