package tromi.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.function.Supplier;
import picocli.CommandLine.Option;
import tromi.server.db.SqlDatabase;
import tromi.text.Text;

/** Where a community keeps its data. */
final class DatabaseOptions {
    private static final String PASSWORD = "TROMI_DATABASE_PASSWORD";

    @Option(names = "--data", paramLabel = "DIR", description = "The folder of a community's SQLite file.")
    private String folder = "";

    @Option(
            names = "--database",
            paramLabel = "JDBC_URL",
            description = "jdbc:postgresql://... instead of SQLite. The password may be in " + PASSWORD + ".")
    private String url = "";

    boolean isGiven() {
        return !folder.isEmpty() || !url.isEmpty();
    }

    /** Unless it may be new, a folder without the file is refused: it is more likely a typing error. */
    SqlDatabase open(Subcommand command, boolean mayBeNew) throws IOException {
        if (!isGiven() || !(url.isEmpty() || url.startsWith(SqlDatabase.POSTGRES_PREFIX))) {
            throw command.wrongCall(Text.of("cli.database.choose"));
        }
        if (!url.isEmpty()) {
            return opened(() -> SqlDatabase.postgres(url, System.getenv(PASSWORD)));
        }
        Path file = Path.of(folder, SqlDatabase.FILE_NAME);
        if (!mayBeNew && !Files.exists(file)) {
            throw new IOException(Text.of("cli.database.missing", "file", file.toString()));
        }
        Files.createDirectories(Path.of(folder));
        if (!Files.exists(file)) {
            // Only its owner can read a temporary file, and SQLite gives its other files the same rights.
            Files.move(Files.createTempFile(Path.of(folder), "tromi-", ".new"), file);
        }
        return opened(() -> SqlDatabase.sqlite(file));
    }

    /** The reason for a failure leaves out the address, which may hold a password. */
    static SqlDatabase opened(Supplier<SqlDatabase> opening) throws IOException {
        try {
            return opening.get();
        } catch (RuntimeException e) {
            Throwable first = e;
            while (first.getCause() != null && !(first instanceof SQLException)) {
                first = first.getCause();
            }
            throw new IOException(
                    Text.of(
                            "cli.database.failed",
                            "cause",
                            String.valueOf(first.getMessage()).replaceAll("jdbc:\\S+", "…")),
                    e);
        }
    }
}
