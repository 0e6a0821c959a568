package tromi.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import tromi.server.db.SqlDatabase;
import tromi.text.Text;

@Command(name = "restore", description = "Copies a backup into an empty database, SQLite or PostgreSQL.")
final class RestoreCommand extends Subcommand {
    @Parameters(paramLabel = "FILE", description = "Written by the command backup.")
    private String backup = "";

    @Mixin
    private DatabaseOptions data = new DatabaseOptions();

    @Override
    void run(StandardOutput out) throws IOException {
        if (!Files.isRegularFile(Path.of(backup)) || Files.size(Path.of(backup)) == 0) {
            throw new IOException(Text.of("cli.database.missing", "file", backup));
        }
        try (SqlDatabase source = DatabaseOptions.opened(() -> SqlDatabase.sqlite(Path.of(backup)));
                SqlDatabase target = data.open(this, true)) {
            source.copyTo(target);
        }
        tell(Text.of("cli.restore.done"));
    }
}
