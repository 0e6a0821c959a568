package tromi.server.rig;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import tromi.browser.rig.Programs;

/** A PostgreSQL cluster of its own, on a free loopback port. */
public final class Postgres implements AutoCloseable {
    private final Path programs = findPrograms();
    private final Path folder = Files.createTempDirectory("tromi-postgres");
    private final int port = freePort();
    private int databases;

    public Postgres() throws IOException {
        if (Programs.ROOT) {
            Files.setOwner(
                    folder,
                    folder.getFileSystem().getUserPrincipalLookupService().lookupPrincipalByName("nobody"));
        }
        run("initdb", "--no-sync", "--auth=trust", "--username=tromi", "--encoding=UTF8", "--locale=C", "-D", "data");
        start();
    }

    public static int freePort() throws IOException {
        try (ServerSocket free = new ServerSocket(0, 0, InetAddress.getLoopbackAddress())) {
            return free.getLocalPort();
        }
    }

    /** Makes an empty database, and returns its address. */
    public String newDatabase() throws SQLException {
        String name = "test" + ++databases;
        try (Connection connection = DriverManager.getConnection(urlOf("postgres"));
                Statement statement = connection.createStatement()) {
            statement.execute("CREATE DATABASE " + name);
        }
        return urlOf(name);
    }

    public void start() throws IOException {
        run("pg_ctl", "-w", "-D", "data", "-l", "log", "-o", "-p " + port + " -h 127.0.0.1 -k ''", "start");
    }

    /** As a crash would: it must recover when it starts again. */
    public void stop() throws IOException {
        run("pg_ctl", "-w", "-D", "data", "-m", "immediate", "stop");
    }

    @Override
    public void close() throws IOException {
        stop();
        try (Stream<Path> files = Files.walk(folder)) {
            files.sorted(Comparator.reverseOrder()).map(Path::toFile).forEach(File::delete);
        }
    }

    private String urlOf(String database) {
        return "jdbc:postgresql://127.0.0.1:" + port + "/" + database + "?user=tromi";
    }

    /** PostgreSQL refuses to run as root. */
    private void run(String program, String... arguments) throws IOException {
        List<String> command = new ArrayList<>(Programs.ROOT ? List.of("runuser", "-u", "nobody", "--") : List.of());
        command.add(programs.resolve(program).toString());
        command.addAll(List.of(arguments));
        Path output = Files.createTempFile("tromi-postgres", ".log");
        Process process = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(output.toFile())
                .start();
        int exit = process.onExit().join().exitValue();
        String said = Files.readString(output);
        Files.delete(output);
        assertThat(exit).as("%s: %s", command, said).isZero();
    }

    private static Path findPrograms() {
        Programs.installIf(() -> initdb().isEmpty(), "--no-install-recommends postgresql");
        return initdb().orElseThrow(
                        () -> new AssertionError(
                                "These tests need PostgreSQL. \"mvn -Ptest\" installs it where there is apt-get. Otherwise name its initdb in INITDB."))
                .toPath()
                .getParent();
    }

    /** Debian keeps it off the PATH. */
    private static Optional<File> initdb() {
        File[] versions = Objects.requireNonNullElse(new File("/usr/lib/postgresql").listFiles(), new File[0]);
        return Programs.find("INITDB", "initdb")
                .or(() -> Stream.of(versions)
                        .map(version -> new File(version, "bin/initdb"))
                        .filter(File::canExecute)
                        .findFirst());
    }
}
