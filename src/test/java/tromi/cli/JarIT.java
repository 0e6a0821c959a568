package tromi.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import tromi.server.db.SqlDatabase;
import tromi.server.rig.ApiClient;
import tromi.server.rig.Games;
import tromi.server.rig.ServerProcess;

class JarIT {
    private static final Path INDEX = Path.of("target/dist/index.html");

    @Test
    @Timeout(60)
    void theJarAloneServesTheSiteAndNothingElse(@TempDir Path elsewhere) throws IOException, InterruptedException {
        Files.copy(Path.of("target/tromi.jar"), elsewhere.resolve("tromi.jar"));
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Process server = new ProcessBuilder(java, "-jar", "tromi.jar", "--port", "0")
                .directory(elsewhere.toFile())
                .start();
        try {
            String address = server.inputReader().readLine();
            assertThat(get(address).body()).isEqualTo(Files.readString(INDEX));
            assertThat(get(address + "?name=Ana").statusCode()).isEqualTo(200);
            assertThat(get(address + "%2E%2E/META-INF/MANIFEST.MF").statusCode())
                    .isIn(400, 404);
        } finally {
            server.destroy();
            server.waitFor();
        }
    }

    @Test
    @Timeout(60)
    void theJarKeepsACommunityThroughACleanStopAndLogsNoSecret(@TempDir Path data) throws IOException {
        ServerProcess server = new ServerProcess("--data", data.toString());
        ApiClient player = new ApiClient(List.of(server.address()));
        try (ServerProcess running = server.start()) {
            player.join("Ana").submit(Games.sprinting(1, 0), null).ok();
            assertThat(player.get("/").response().body())
                    .contains("<meta name=\"tromi-server\" content=\"./\" data-title=\"Tromi\">");
        }
        assertThat(Files.getPosixFilePermissions(data.resolve(SqlDatabase.FILE_NAME)))
                .isEqualTo(PosixFilePermissions.fromString("rw-------"));
        assertThat(data.toFile().list())
                .as("the write-ahead log has been folded in")
                .containsExactly(SqlDatabase.FILE_NAME);
        assertThat(Files.readString(data.resolve(SqlDatabase.FILE_NAME), StandardCharsets.ISO_8859_1) + server.log())
                .contains("Ana")
                .doesNotContain(player.membership().token(), player.membership().recovery());
    }

    @Test
    void theZipHoldsTheSiteAtItsRoot() throws IOException {
        try (ZipFile zip = new ZipFile("target/tromi-web.zip")) {
            assertThat(zip.getInputStream(zip.getEntry("index.html"))).hasBinaryContent(Files.readAllBytes(INDEX));
        }
    }

    private static HttpResponse<String> get(String address) throws IOException, InterruptedException {
        return HttpClient.newHttpClient()
                .send(HttpRequest.newBuilder(URI.create(address)).build(), HttpResponse.BodyHandlers.ofString());
    }
}
