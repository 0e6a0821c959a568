package tromi.cli;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.InputStream;
import java.net.HttpURLConnection;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Serves the copy of the site that lies in the jar, on loopback. */
final class SiteServer implements AutoCloseable {
    /** Plain file names only, so that no request reaches the rest of the jar. */
    private static final Pattern SITE_FILE = Pattern.compile("/[\\w-]+\\.(html|js|png|webmanifest)");

    private static final Map<String, String> TYPES = Map.of(
            "html", "text/html; charset=utf-8",
            "js", "text/javascript; charset=utf-8",
            "png", "image/png",
            "webmanifest", "application/manifest+json");

    private static final int NO_BODY = -1;

    private final HttpServer server;
    private final ExecutorService threads = Executors.newCachedThreadPool();

    SiteServer(int port) throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), port), 0);
        server.createContext("/", SiteServer::answer);
        server.setExecutor(threads);
        server.start();
    }

    String address() {
        return "http://localhost:" + server.getAddress().getPort() + "/";
    }

    private static void answer(HttpExchange exchange) throws IOException {
        String asked = exchange.getRequestURI().getPath();
        String path = asked.equals("/") ? "/index.html" : asked;
        String method = exchange.getRequestMethod();
        try (exchange;
                InputStream file = open(path)) {
            if (!method.equals("GET") && !method.equals("HEAD")) {
                exchange.getResponseHeaders().set("Allow", "GET, HEAD");
                exchange.sendResponseHeaders(HttpURLConnection.HTTP_BAD_METHOD, NO_BODY);
            } else if (file == null) {
                exchange.sendResponseHeaders(HttpURLConnection.HTTP_NOT_FOUND, NO_BODY);
            } else {
                byte[] body = file.readAllBytes();
                exchange.getResponseHeaders().set("Content-Type", TYPES.get(path.substring(path.lastIndexOf('.') + 1)));
                exchange.getResponseHeaders().set("Cache-Control", "no-cache");
                exchange.sendResponseHeaders(HttpURLConnection.HTTP_OK, method.equals("GET") ? body.length : NO_BODY);
                if (method.equals("GET")) {
                    exchange.getResponseBody().write(body);
                }
            }
        }
    }

    private static @Nullable InputStream open(String path) {
        if (path.equals("/sw.js")) {
            // One that keeps nothing, so that a new build shows at once.
            return InputStream.nullInputStream();
        }
        return SITE_FILE.matcher(path).matches() ? SiteServer.class.getResourceAsStream("/site" + path) : null;
    }

    @Override
    public void close() {
        server.stop(0);
        threads.shutdown();
    }
}
