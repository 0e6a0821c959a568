package tromi.server;

import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import tromi.server.db.SqlDatabase;
import tromi.server.rig.Postgres;

/** With two instances, which take the calls in turn. */
class PostgresApiIT extends CommunityCalls {
    private Postgres postgres;

    @Override
    List<SqlDatabase> open(Path folder) throws IOException, SQLException {
        postgres = new Postgres();
        String url = postgres.newDatabase();
        return List.of(SqlDatabase.postgres(url, null), SqlDatabase.postgres(url, null));
    }

    @Override
    SqlDatabase openEmpty(Path folder) throws SQLException {
        return SqlDatabase.postgres(postgres.newDatabase(), null);
    }

    @AfterAll
    @Override
    void stop() throws IOException {
        super.stop();
        postgres.close();
    }
}
