package tromi.server.http;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HandlerType;
import io.javalin.http.HttpStatus;
import io.javalin.http.NotFoundResponse;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.GZIPOutputStream;
import org.jspecify.annotations.Nullable;
import tromi.rules.json.PlainText;
import tromi.server.Sha256;

/** Serves the copy of the site that lies in the jar. */
final class SiteFiles {
    /** Plain file names only, so that no request reaches the rest of the jar. */
    private static final Pattern SITE_FILE = Pattern.compile("[\\w-]+\\.(html|js|png|webmanifest)");

    private static final Pattern THIS_COMPUTER = Pattern.compile("(localhost|127\\.0\\.0\\.1|\\[::1])(:\\d+)?");

    private static final Map<String, String> TYPES = Map.of(
            "html", "text/html; charset=utf-8",
            "js", "text/javascript; charset=utf-8",
            "png", "image/png",
            "webmanifest", "application/manifest+json");
    private static final Pattern RELEASE = Pattern.compile("<meta name=\"tromi-release\" content=\"(\\w+)");

    private static final String NO_SERVER = "<meta name=\"tromi-server\" content=\"\">";

    @SuppressWarnings("ArrayRecordComponent") // Never changed or compared.
    private record File(byte[] plain, byte[] gzipped, String tag) {}

    private final boolean withCommunity;
    private final String title;
    private final Map<String, File> files = new ConcurrentHashMap<>();

    SiteFiles(boolean withCommunity, String title) {
        this.withCommunity = withCommunity;
        this.title = title;
    }

    /** As the page has it. Empty if the site has not been built. */
    static String release() {
        File page = new SiteFiles(false, "").load("index.html");
        Matcher tag = RELEASE.matcher(page == null ? "" : new String(page.plain(), StandardCharsets.UTF_8));
        return tag.find() ? tag.group(1) : "";
    }

    void add(RoutesConfig routes) {
        for (HandlerType method : List.of(HandlerType.GET, HandlerType.HEAD)) {
            routes.addHttpHandler(method, "/", http -> send(http, "index.html"));
            routes.addHttpHandler(method, "/{file}", http -> send(http, http.pathParam("file")));
        }
    }

    private void send(Context http, String name) {
        File file = SITE_FILE.matcher(name).matches() ? files.computeIfAbsent(name, this::load) : null;
        if (file == null) {
            throw new NotFoundResponse();
        }
        if (name.equals("sw.js")
                && (!withCommunity
                        || THIS_COMPUTER
                                .matcher(Objects.requireNonNullElse(http.host(), ""))
                                .matches())) {
            // One that keeps nothing, so that a new build shows at once. A hosted community's game must open while it
            // is down.
            http.contentType(Objects.requireNonNull(TYPES.get("js"))).header("Cache-Control", "no-cache");
            return;
        }
        http.contentType(Objects.requireNonNull(TYPES.get(name.substring(name.lastIndexOf('.') + 1))))
                .header("Cache-Control", "no-cache")
                .header("Vary", "Accept-Encoding")
                .header("ETag", file.tag());
        if (file.tag().equals(http.header("If-None-Match"))) {
            http.status(HttpStatus.NOT_MODIFIED);
        } else if (Objects.requireNonNullElse(http.header("Accept-Encoding"), "")
                .contains("gzip")) {
            http.header("Content-Encoding", "gzip").result(file.gzipped());
        } else {
            http.result(file.plain());
        }
    }

    private @Nullable File load(String name) {
        try (InputStream in = SiteFiles.class.getResourceAsStream("/site/" + name)) {
            if (in == null) {
                return null;
            }
            byte[] plain = in.readAllBytes();
            if (withCommunity && name.endsWith(".html")) {
                // So the page knows of its server without asking.
                plain = new String(plain, StandardCharsets.UTF_8)
                        .replace(
                                NO_SERVER,
                                NO_SERVER.replace("\"\"", "\"./\" data-title=\"" + PlainText.escapeHtml(title) + "\""))
                        .getBytes(StandardCharsets.UTF_8);
            }
            ByteArrayOutputStream gzipped = new ByteArrayOutputStream();
            try (GZIPOutputStream out = new GZIPOutputStream(gzipped)) {
                out.write(plain);
            }
            return new File(
                    plain,
                    gzipped.toByteArray(),
                    "W/\"" + Sha256.nameOf(new String(plain, StandardCharsets.ISO_8859_1)) + "\"");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
