package tromi.server.db;

import java.sql.ResultSet;
import java.sql.SQLException;
import org.jdbi.v3.core.statement.StatementContext;

/** A player who has joined. */
public record Member(String id, String name, String nameKey, long joined, boolean banned) {
    static Member of(ResultSet row, StatementContext unused) throws SQLException {
        return new Member(
                row.getString("id"),
                row.getString("name"),
                row.getString("name_key"),
                row.getLong("joined"),
                row.getInt("banned") == 1);
    }
}
