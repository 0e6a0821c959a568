package tromi.server.db;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.statement.StatementContext;
import org.jspecify.annotations.Nullable;
import tromi.leaderboard.api.BoardId;
import tromi.leaderboard.api.ContestRules;
import tromi.leaderboard.api.GameCategory;
import tromi.rules.ModeFile;
import tromi.server.Secrets;

/** The contests. Hidden ones are not found. A banned host's are not listed, but their entrants' links still work. */
public final class ContestTable {
    /**
     * A contest with what the server keeps to itself.
     *
     * @param host empty if they have left or are banned
     * @param seed null if each game has its own
     */
    public record Row(
            String id,
            ContestRules rules,
            String host,
            @Nullable Integer seed) {
        public BoardId board() {
            return BoardId.of(GameCategory.CONTEST, id);
        }
    }

    private static final int MOST_LISTED = 50;
    private static final String SHOWN = """
            SELECT c.*, CASE WHEN p.banned = 0 THEN p.name ELSE '' END AS host FROM contests c LEFT JOIN players p ON p.id = c.host_id
            WHERE c.hidden = 0 \s""";

    private final Handle handle;

    ContestTable(Handle handle) {
        this.handle = handle;
    }

    /** Returns its id. */
    public String add(ContestRules rules, String hostId) {
        String id = Secrets.id();
        handle.createUpdate("""
                INSERT INTO contests (id, title, mode_file, starts, ends, tries, seed, host_id)
                VALUES (:id, :title, :mode, :starts, :ends, :tries, :seed, :host)""")
                .bind("id", id)
                .bind("title", rules.title())
                .bind("mode", ModeFile.writeIdOrShort(rules.mode()).toString())
                .bind("starts", rules.starts())
                .bind("ends", rules.ends())
                .bind("tries", rules.tries())
                .bind("seed", rules.oneSeed() ? Integer.valueOf(Secrets.seed()) : null)
                .bind("host", hostId)
                .execute();
        return id;
    }

    public Optional<Row> withId(String id) {
        return handle.select(SHOWN + "AND c.id = ?", id).map(ContestTable::row).findOne();
    }

    /** Those that have not ended, the soonest to end first, and then the latest that have. */
    public List<Row> listed(long now) {
        return Stream.of(
                        "AND c.ends > ? ORDER BY c.ends, c.id LIMIT ?",
                        "AND c.ends <= ? ORDER BY c.ends DESC, c.id LIMIT ?")
                .flatMap(which -> handle
                        .select(SHOWN + "AND COALESCE(p.banned, 0) = 0 " + which, now, MOST_LISTED)
                        .map(ContestTable::row)
                        .list()
                        .stream())
                .toList();
    }

    public void hideAllOf(String hostId) {
        handle.execute("UPDATE contests SET hidden = 1 WHERE host_id = ?", hostId);
    }

    private static Row row(ResultSet row, StatementContext unused) throws SQLException {
        int seed = row.getInt("seed");
        boolean oneSeed = !row.wasNull();
        ContestRules rules = new ContestRules(
                row.getString("title"),
                ModeTable.parse(row.getString("mode_file")),
                row.getLong("starts"),
                row.getLong("ends"),
                row.getInt("tries"),
                oneSeed);
        return new Row(row.getString("id"), rules, row.getString("host"), oneSeed ? seed : null);
    }
}
