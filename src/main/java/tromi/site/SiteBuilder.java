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
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** The build's last step: joins {@code web/} and the compiled game into the site, the offline file and the zip. */
public final class SiteBuilder {
    private static final String INDEX = "index.html";
    private static final String WHOLE = "tromi.html";
    private static final int[] ICON_SIZES = {192, 512};
    private static final int APPLE_ICON_SIZE = 180;

    private SiteBuilder() {}

    /** Takes the {@code web} and {@code target} folders. */
    public static void main(String[] folders) throws IOException {
        Path web = Path.of(folders[0]);
        Path target = Path.of(folders[1]);
        Path text = target.resolve("classes/tromi/text");
        Translations translations = new Translations(text);
        String markup = markupOf(web, text.resolve(Translations.ENGLISH), translations);
        String style = Typeface.styleOf(web)
                + Sources.readAll(web.resolve("styles"), ".css")
                + Sources.readAll(web.resolve("screens"), ".css");
        String loader = Sources.read(web.resolve("loader.js"));
        InlinePage page = new InlinePage(markup, style, loader, Scripts.ofJavaScript(web, target.resolve("teavm")));
        InlinePage wasm = new InlinePage(markup, style, loader, Scripts.ofWebAssembly(web, target.resolve("wasm")));

        Map<String, byte[]> site = siteOf(page, web, translations);
        // The service worker keeps none of these.
        site.put(InlinePage.WASM, bytesOf(wasm.forWebAssembly()));
        wasm.scripts().files().forEach((name, script) -> site.put(name, bytesOf(script)));
        writeFolder(target.resolve("dist"), site);
        writeFolder(target.resolve("classes/site"), site);
        writeZip(target.resolve("tromi-web.zip"), site);
        Files.write(target.resolve(WHOLE), site.get(WHOLE));
        report("The page and its script", page.forSite("", "") + page.scripts().page());
        report("The worker, fetched when it is needed", page.scripts().worker());
        report("The page as WebAssembly", wasm.forWebAssembly() + wasm.scripts().page());
        report("The worker as WebAssembly", wasm.scripts().worker());
    }

    /** The page with a template for each file of {@code web/screens}, and the message catalogue. */
    private static String markupOf(Path web, Path catalogue, Translations translations) throws IOException {
        StringBuilder templates = new StringBuilder();
        for (Path file : Sources.filesIn(web.resolve("screens"))) {
            String name = file.getFileName().toString();
            if (name.endsWith(".html")) {
                templates.append("<template data-name=\"" + name.replace(".html", "") + "\">" + Sources.read(file)
                        + "</template>\n");
            }
        }
        String messages = InlinePage.checked(Sources.read(catalogue));
        String page = InlinePage.fill(Sources.read(web.resolve(INDEX)), "<!-- templates -->", templates.toString());
        page = InlinePage.fill(
                page, "<!-- release -->", "<meta name=\"tromi-release\" content=\"" + releaseOf(web) + "\">");
        return InlinePage.fill(
                page, "<!-- messages -->", Translations.element("messages", messages) + translations.list());
    }

    /** A fingerprint of the code on which a page and a server must agree to play online, whoever has built them. */
    private static String releaseOf(Path web) throws IOException {
        StringBuilder code = new StringBuilder();
        for (String name : List.of("engine", "rules", "replay", "versus")) {
            code.append(Sources.readBelow(web.resolveSibling("src/main/java/tromi/" + name), ".java"));
        }
        return InlinePage.fingerprint(code.toString());
    }

    private static Map<String, byte[]> siteOf(InlinePage page, Path web, Translations translations) throws IOException {
        Map<String, byte[]> site = new TreeMap<>();
        for (Path file : Sources.filesIn(web.resolve("site"))) {
            site.put(file.getFileName().toString(), bytesOf(Sources.read(file)));
        }
        for (int size : ICON_SIZES) {
            site.put("icon-" + size + ".png", Icon.ROUNDED.png(size));
            site.put("icon-maskable-" + size + ".png", Icon.MASKABLE.png(size));
        }
        site.put("apple-touch-icon.png", Icon.MASKABLE.png(APPLE_ICON_SIZE));
        page.scripts().files().forEach((name, script) -> site.put(name, bytesOf(script)));

        JsonArray kept = Json.array("./");
        // Some hosts redirect a name that ends in .html, and a browser refuses a kept redirect as a page.
        site.keySet().stream().filter(name -> !name.endsWith(".html")).forEach(name -> kept.add("./" + name));
        JsonArray languages = Json.array();
        new TreeMap<>(translations.scripts()).forEach((name, script) -> {
            site.put(name, bytesOf(script));
            languages.add("./" + name);
        });
        String worker = InlinePage.fill(
                InlinePage.fill(Sources.read(web.resolve("offline/sw.js")), "/* files */", kept.toString()),
                "/* languages */",
                languages.toString());
        String whole = page.whole(translations.elements());
        String registration = Sources.read(web.resolve("offline/register.js"));
        String release = InlinePage.fingerprint(
                whole + worker + registration + Sources.read(web.resolve("site/manifest.webmanifest")));
        site.put(
                "sw.js",
                bytesOf(InlinePage.fill(
                        worker, "/* release */", Json.value(release).toString())));
        site.put(INDEX, bytesOf(page.forSite(registration, release)));
        site.put(WHOLE, bytesOf(whole));
        return site;
    }

    private static byte[] bytesOf(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }

    private static void writeFolder(Path folder, Map<String, byte[]> files) throws IOException {
        for (Path stale : Sources.filesIn(Files.createDirectories(folder))) {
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
