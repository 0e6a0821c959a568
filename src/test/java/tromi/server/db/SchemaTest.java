package tromi.server.db;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SchemaTest {
    @Test
    void aBackupCopiesEveryTable(@TempDir Path folder) {
        SqlDatabase.sqlite(folder.resolve("data")).close();
        List<String> tables = Jdbi.create("jdbc:sqlite:" + folder.resolve("data"))
                .withHandle(handle -> handle.select(
                                "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'flyway%' AND name NOT LIKE 'match_queue%'")
                        .mapTo(String.class)
                        .list());
        assertThat(TableCopy.TABLES).containsExactlyInAnyOrderElementsOf(tables);
    }

    @Test
    void aDatabaseOfALaterReleaseIsLeftAlone(@TempDir Path folder) {
        SqlDatabase.sqlite(folder.resolve("data")).close();
        Jdbi.create("jdbc:sqlite:" + folder.resolve("data")).useHandle(handle -> handle.execute("""
                INSERT INTO flyway_schema_history (installed_rank, version, description, type, script, installed_by, execution_time, success)
                VALUES (99, '99', 'later', 'SQL', 'V99__later.sql', '', 0, 1)"""));
        assertThatThrownBy(() -> SqlDatabase.sqlite(folder.resolve("data"))).hasMessageContaining("99");
    }

    @Property(tries = 2000, seed = "1")
    void rangesOfMeritKeepItsOrder(@ForAll int one, @ForAll int other) {
        int low = Math.min(one, other) / 2;
        int high = Math.max(one, other) / 2;
        assertThat(Entry.topOfRange(low)).isGreaterThanOrEqualTo(low).isLessThanOrEqualTo(Entry.topOfRange(high));
        assertThat(Entry.topOfRange(Entry.topOfRange(low))).isEqualTo(Entry.topOfRange(low));
    }
}
