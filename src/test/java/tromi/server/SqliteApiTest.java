package tromi.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import tromi.server.db.SqlDatabase;

class SqliteApiTest extends CommunityCalls {
    @Override
    List<SqlDatabase> open(Path folder) {
        return List.of(openEmpty(folder));
    }

    @Override
    SqlDatabase openEmpty(Path folder) {
        return SqlDatabase.sqlite(folder.resolve("a name with spaces?.sqlite"));
    }

    @Test
    void theOpenApiDescriptionHasEveryRouteAndNoOther() {
        List<String> described = new ArrayList<>();
        nobody().get("openapi.json")
                .ok()
                .object("paths")
                .json()
                .forEach(path -> path.getValue()
                        .asObject()
                        .names()
                        .forEach(method -> described.add(method.toUpperCase(Locale.ROOT) + " " + path.getName())));
        assertThat(described).containsExactlyInAnyOrderElementsOf(servers.get(0).routes());
    }
}
