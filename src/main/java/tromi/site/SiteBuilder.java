package tromi.site;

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

        Map<String, String> site = new TreeMap<>(Map.of(
                INDEX, page.forSite(), workshop.fileName(), workshop.text(), thinker.fileName(), thinker.text()));
        writeFolder(target.resolve("dist"), site);
        writeFolder(target.resolve("classes/site"), site);
        writeZip(target.resolve("tromi-web.zip"), site);
        Files.writeString(target.resolve("tromi.html"), page.whole());
        report("Everything that play needs", page.forSite());
        report("The workshop, fetched when it is opened", workshop.text());
        report("The thinker, fetched when the bot is wanted", thinker.text());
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

    private static void writeFolder(Path folder, Map<String, String> files) throws IOException {
        for (Path stale : filesIn(Files.createDirectories(folder))) {
            Files.delete(stale);
        }
        for (Map.Entry<String, String> file : files.entrySet()) {
            Files.writeString(folder.resolve(file.getKey()), file.getValue());
        }
    }

    private static void writeZip(Path archive, Map<String, String> files) throws IOException {
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(archive))) {
            for (Map.Entry<String, String> file : files.entrySet()) {
                zip.putNextEntry(new ZipEntry(file.getKey()));
                zip.write(file.getValue().getBytes(StandardCharsets.UTF_8));
            }
        }
    }

    private static void report(String what, String content) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream gzip = new GZIPOutputStream(packed)) {
            gzip.write(content.getBytes(StandardCharsets.UTF_8));
        }
        System.err.printf(Locale.ROOT, "%s: %.1f KB gzipped%n", what, packed.size() / 1000.0);
    }
}
