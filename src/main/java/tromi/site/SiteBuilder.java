package tromi.site;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonArray;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** The build's last step: joins {@code web/} and the compiled game into the site, the offline file and the zip. */
public final class SiteBuilder {
    private static final String INDEX = "index.html";
    private static final String WHOLE = "tromi.html";
    private static final int[] ICON_SIZES = {192, 512};

    private SiteBuilder() {}

    /** Takes the {@code web} and {@code target} folders. */
    public static void main(String[] folders) throws IOException {
        Path web = Path.of(folders[0]);
        Path target = Path.of(folders[1]);
        Path rooms = web.resolve("workshop");
        WorkshopScript workshop = WorkshopScript.assemble(
                read(rooms.resolve("loader.js")),
                read(target.resolve("teavm/workshop.js")),
                Whitespace.trimHtml(readAll(rooms, ".html")),
                Whitespace.trimCss(readAll(rooms, ".css")));
        ThinkerScript thinker = ThinkerScript.assemble(
                read(web.resolve("thinker/loader.js")), read(target.resolve("teavm/thinker.js")));
        InlinePage page = new InlinePage(
                Whitespace.trimHtml(read(web.resolve(INDEX))),
                Whitespace.trimCss(readAll(web.resolve("styles"), ".css")),
                read(target.resolve("teavm/page.js")) + read(web.resolve("loader.js")),
                workshop,
                thinker);

        Map<String, byte[]> site = siteOf(page, web);
        writeFolder(target.resolve("dist"), site);
        writeFolder(target.resolve("classes/site"), site);
        writeZip(target.resolve("tromi-web.zip"), site);
        Files.writeString(target.resolve(WHOLE), page.whole());
        report(
                "Everything that play needs",
                Files.readString(target.resolve("dist").resolve(INDEX)));
        report("The workshop, fetched when it is opened", workshop.text());
        report("The thinker, fetched when the bot is wanted", thinker.text());
    }

    private static Map<String, byte[]> siteOf(InlinePage page, Path web) throws IOException {
        Map<String, byte[]> site = new TreeMap<>();
        for (Path file : filesIn(web.resolve("site"))) {
            site.put(file.getFileName().toString(), bytesOf(read(file)));
        }
        for (int size : ICON_SIZES) {
            site.put("icon-" + size + ".png", Icon.png(size));
        }
        site.put(page.workshop().fileName(), bytesOf(page.workshop().text()));
        site.put(page.thinker().fileName(), bytesOf(page.thinker().text()));

        JsonArray kept = Json.array("./");
        // Some hosts redirect a name that ends in .html, and a browser refuses a kept redirect as a page.
        site.keySet().stream().filter(name -> !name.endsWith(".html")).forEach(name -> kept.add("./" + name));
        String worker = InlinePage.fill(read(web.resolve("offline/sw.js")), "/* files */", kept.toString());
        String registration = read(web.resolve("offline/register.js"));
        String release = InlinePage.fingerprint(
                page.whole() + worker + registration + read(web.resolve("site/manifest.webmanifest")));
        site.put(
                "sw.js",
                bytesOf(InlinePage.fill(
                        worker, "/* release */", Json.value(release).toString())));
        site.put(INDEX, bytesOf(page.forSite(registration, release)));
        site.put(WHOLE, bytesOf(page.whole()));
        return site;
    }

    private static byte[] bytesOf(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }

    /** Browsers hash a page's text after turning CRLF into LF. */
    private static String read(Path file) throws IOException {
        return Files.readString(file).replace("\r\n", "\n");
    }

    /** A folder's files of one kind, in the order of their names. */
    private static String readAll(Path folder, String extension) throws IOException {
        StringBuilder text = new StringBuilder();
        for (Path file : filesIn(folder)) {
            if (file.toString().endsWith(extension)) {
                text.append(read(file));
            }
        }
        return text.toString();
    }

    private static List<Path> filesIn(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.sorted().toList();
        }
    }

    private static void writeFolder(Path folder, Map<String, byte[]> files) throws IOException {
        for (Path stale : filesIn(Files.createDirectories(folder))) {
            // A folder is a leaderboard that the host has put there.
            if (!Files.isDirectory(stale)) {
                Files.delete(stale);
            }
        }
        for (Map.Entry<String, byte[]> file : files.entrySet()) {
            Files.write(folder.resolve(file.getKey()), file.getValue());
        }
    }

    private static void writeZip(Path archive, Map<String, byte[]> files) throws IOException {
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(archive))) {
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                zip.putNextEntry(new ZipEntry(file.getKey()));
                zip.write(file.getValue());
            }
        }
    }

    private static void report(String what, String content) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream gzip = new GZIPOutputStream(packed)) {
            gzip.write(bytesOf(content));
        }
        System.err.printf(Locale.ROOT, "%s: %.1f KB gzipped%n", what, packed.size() / 1000.0);
    }
}
