package tromi.site;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;

/**
 * The page's typeface: the Latin subset of Figtree, in every weight, as it comes in the npm package
 * {@code @fontsource-variable/figtree} 5.3.0.
 */
final class Typeface {
    private Typeface() {}

    /** A style sheet that holds the font itself, and the licence that must go with every copy of it. */
    static String styleOf(Path web) throws IOException {
        Path folder = web.resolve("typeface");
        byte[] font = Files.readAllBytes(folder.resolve("figtree-latin-wght-normal.woff2"));
        return "/*\n" + Sources.read(folder.resolve("OFL.txt")) + "*/\n"
                + "@font-face { font-family: Figtree; font-weight: 300 900; src: url(data:font/woff2;base64,"
                + Base64.getEncoder().encodeToString(font) + "); }\n";
    }
}
