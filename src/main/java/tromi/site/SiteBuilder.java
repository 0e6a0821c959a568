package tromi.site;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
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
        String script = Files.readString(target.resolve("teavm/page.js")) + Files.readString(web.resolve("loader.js"));
        byte[] page = InlinePage.assemble(Files.readString(web.resolve(INDEX)), styles(web), script)
                .getBytes(StandardCharsets.UTF_8);

        write(target.resolve("dist").resolve(INDEX), page);
        write(target.resolve("classes/site").resolve(INDEX), page);
        write(target.resolve("tromi.html"), page);
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(target.resolve("tromi-web.zip")))) {
            zip.putNextEntry(new ZipEntry(INDEX));
            zip.write(page);
        }
        System.err.printf(Locale.ROOT, "Everything that play needs: %.1f KB gzipped%n", gzippedSize(page) / 1000.0);
    }

    /** The style sheets in the order of their names. */
    private static String styles(Path web) throws IOException {
        StringBuilder styles = new StringBuilder();
        try (Stream<Path> sheets = Files.list(web.resolve("styles"))) {
            for (Path sheet : sheets.filter(file -> file.toString().endsWith(".css"))
                    .sorted()
                    .toList()) {
                styles.append(Files.readString(sheet));
            }
        }
        return styles.toString();
    }

    private static void write(Path file, byte[] content) throws IOException {
        Files.createDirectories(file.getParent());
        Files.write(file, content);
    }

    private static int gzippedSize(byte[] content) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream gzip = new GZIPOutputStream(packed)) {
            gzip.write(content);
        }
        return packed.size();
    }
}
