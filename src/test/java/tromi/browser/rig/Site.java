package tromi.browser.rig;

import com.sun.net.httpserver.HttpServer;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;

/** The built site under a sub-path of a loopback origin  of its own. */
public final class Site implements AutoCloseable {
    private static final String GAME = "/games/tromi/";
    private static final Pattern PAGE_SCRIPT = Pattern.compile("data-page=\"([^\"]+)");

    private final HttpServer server;
    private final Set<String> compressed = ConcurrentHashMap.newKeySet();
    private final Map<String, byte[]> pages = new ConcurrentHashMap<>();
    private final List<String> requests = new CopyOnWriteArrayList<>();

    public Site() throws IOException {
        this(0);
    }

    /** With 0, on any free port. */
    Site(int port) throws IOException {
        try (Stream<Path> files = Files.list(Path.of("target/dist"))) {
            for (Path file : files.toList()) {
                pages.put(GAME + file.getFileName().toString().replace("index.html", ""), Files.readAllBytes(file));
            }
        }
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), port), 0);
        server.createContext("/", exchange -> {
            try (exchange) {
                String path = exchange.getRequestURI().getPath();
                requests.add(path);
                byte[] page = pages.getOrDefault(path, new byte[0]);
                exchange.getResponseHeaders()
                        .set(
                                "Content-Type",
                                (path.endsWith(".js") ? "text/javascript" : "text/html") + "; charset=utf-8");
                if (compressed.contains(path)) {
                    exchange.getResponseHeaders().set("Content-Encoding", "gzip");
                }
                exchange.sendResponseHeaders(200, page.length);
                exchange.getResponseBody().write(page);
            }
        });
        server.start();
    }

    public String game() {
        return origin() + GAME;
    }

    /** Serves one more page, and returns its address. */
    public String add(String path, String html) {
        pages.put(path, html.getBytes(StandardCharsets.UTF_8));
        return origin() + path;
    }

    /** From now on sends a build's page and its script gzipped, as static hosts do, and returns their size then. */
    public int compress(Build build) {
        Matcher script = PAGE_SCRIPT.matcher(new String(pages.get(GAME + build.file()), StandardCharsets.UTF_8));
        return compress(build.file())
                + compress(script.results().findFirst().orElseThrow().group(1));
    }

    /** The same for its catalogue, if it has one of its own. */
    public void compressLanguage(String tag) {
        pages.keySet().stream()
                .filter(path -> path.startsWith(GAME + "text-" + tag + "-"))
                .toList()
                .forEach(path -> compress(path.substring(GAME.length())));
    }

    private int compress(String file) {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream gzip = new GZIPOutputStream(packed)) {
            gzip.write(pages.get(GAME + file));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        pages.put(GAME + file, packed.toByteArray());
        compressed.add(GAME + file);
        return packed.size();
    }

    /** Without the page's own script, or the manifest and its icons, which a browser fetches of itself. */
    public List<String> requests() {
        return requests.stream()
                .filter(path -> !path.matches(GAME + "(page-\\w+\\.js|manifest\\.webmanifest|.*icon.*\\.png)"))
                .toList();
    }

    int port() {
        return server.getAddress().getPort();
    }

    private String origin() {
        return "http://127.0.0.1:" + port();
    }

    @Override
    public void close() {
        server.stop(0);
    }
}
