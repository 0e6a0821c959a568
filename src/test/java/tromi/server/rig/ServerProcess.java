package tromi.server.rig;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** The jar as a server, in a process of its own with a small heap. */
public final class ServerProcess implements AutoCloseable {
    private final List<String> arguments;
    private final int port = Postgres.freePort();
    private final File log = File.createTempFile("server", ".log", new File("target"));
    private Process process;

    /** They name its data. */
    public ServerProcess(String... arguments) throws IOException {
        this.arguments = List.of(arguments);
    }

    public ServerProcess start(String... more) throws IOException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx256m",
                "-jar",
                "target/tromi.jar",
                "serve",
                "--port",
                "" + port,
                "--proxy",
                "127.0.0.1"));
        command.addAll(arguments);
        command.addAll(List.of(more));
        process = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.appendTo(log))
                .start();
        assertThat(process.inputReader().readLine()).as(this::log).startsWith("http://");
        return this;
    }

    public String address() {
        return "http://127.0.0.1:" + port + "/";
    }

    /** What its page says that it is of. */
    public String release() {
        String page = new ApiClient(List.of(address())).get("/").response().body();
        return page.replaceAll("(?s).*?<meta name=\"tromi-release\" content=\"(\\w+).*", "$1");
    }

    public Duration processorTime() {
        return process.info().totalCpuDuration().orElseThrow();
    }

    /** As {@code systemctl stop} does, without waiting. */
    public void askToStop() {
        process.destroy();
    }

    public boolean isRunning() {
        return process.isAlive();
    }

    public String log() {
        try {
            return Files.readString(log.toPath());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** As {@code kill -9} does. */
    public void kill() {
        process.destroyForcibly().onExit().join();
    }

    @Override
    public void close() {
        process.destroy();
        process.onExit().join();
    }
}
