package tromi.server.rig;

import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import tromi.browser.rig.Patience;
import tromi.browser.rig.Programs;

/** nginx with the configuration of the manual, but on loopback and without TLS. */
public final class Nginx implements AutoCloseable {
    private final int port = Postgres.freePort();
    private final Process process;

    public Nginx(Path folder, List<ServerProcess> instances) throws IOException {
        Supplier<Optional<File>> program = () -> Programs.find("NGINX", "nginx")
                .or(() -> Optional.of(new File("/usr/sbin/nginx")).filter(File::canExecute));
        Programs.installIf(() -> program.get().isEmpty(), "--no-install-recommends nginx-light");
        String servers = instances.stream()
                .map(instance -> "server " + URI.create(instance.address()).getAuthority() + ";")
                .collect(Collectors.joining());
        String site = Files.readString(Path.of("docs/server/nginx.conf"))
                .replace("server 127.0.0.1:8300;", servers)
                .replace("443 ssl http2", "127.0.0.1:" + port)
                .replaceAll("ssl_certificate.*", "");
        Path config = Files.writeString(
                folder.resolve("nginx.conf"), "daemon off; pid pid; events {} http { access_log off; " + site + "}");
        process = new ProcessBuilder(
                        program.get().orElseThrow().getPath(),
                        "-p",
                        folder.toString(),
                        "-e",
                        "errors",
                        "-c",
                        config.toString())
                .inheritIO()
                .start();
        Patience.await("nginx", () -> Files.exists(folder.resolve("pid")));
    }

    public String address() {
        return "http://127.0.0.1:" + port + "/";
    }

    @Override
    public void close() {
        process.destroy();
        process.onExit().join();
    }
}
