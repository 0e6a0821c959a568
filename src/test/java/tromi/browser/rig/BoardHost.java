package tromi.browser.rig;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** A folder on a loopback origin of its own. Other origins may read all of it but what is under {@code /closed}. */
public final class BoardHost implements AutoCloseable {
    private final HttpServer server;
    private final List<String> requests = new CopyOnWriteArrayList<>();

    public BoardHost(Path folder) throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", exchange -> {
            try (exchange) {
                String path = exchange.getRequestURI().getPath();
                requests.add(path);
                if (!path.startsWith("/closed")) {
                    exchange.getResponseHeaders().set("Access-Control-Allow-Origin", "*");
                }
                Path file = folder.resolve(path.substring(1));
                boolean found = Files.isRegularFile(file);
                exchange.sendResponseHeaders(found ? 200 : 404, 0);
                if (found) {
                    Files.copy(file, exchange.getResponseBody());
                }
            }
        });
        server.start();
    }

    public String address(String path) {
        return "http://127.0.0.1:" + server.getAddress().getPort() + "/" + path;
    }

    public List<String> requests() {
        return requests;
    }

    @Override
    public void close() {
        server.stop(0);
    }
}
