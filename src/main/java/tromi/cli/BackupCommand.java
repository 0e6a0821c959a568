package tromi.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tromi.server.db.SqlDatabase;
import tromi.text.Text;

@Command(name = "backup", description = "Copies a community's data to one SQLite file. It is safe while servers run.")
final class BackupCommand extends Subcommand {
    @Mixin
    private DatabaseOptions data = new DatabaseOptions();

    @Option(names = "--out", required = true, paramLabel = "FILE", description = "Must not exist yet.")
    private String output = "";

    @Override
    void run(StandardOutput out) throws IOException {
        Path file = Path.of(output).toAbsolutePath();
        if (Files.exists(file)) {
            throw new IOException(Text.of("cli.backup.exists", "file", output));
        }
        try (SqlDatabase source = data.open(this, false)) {
            // Only its owner can read a temporary file, and the name is taken only by a whole backup.
            Path part = Files.createTempFile(Files.createDirectories(file.getParent()), "tromi-", ".part");
            try {
                try (SqlDatabase copy = DatabaseOptions.opened(() -> SqlDatabase.sqlite(part))) {
                    source.copyTo(copy);
                }
                Files.move(part, file);
            } finally {
                Files.deleteIfExists(part);
            }
        }
        tell(Text.of("cli.board.wrote", "path", output));
    }
}
