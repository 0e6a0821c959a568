package tromi.site;

import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.HexFormat;
import java.util.Locale;

/**
 * Puts the styles and a first script inside the HTML, under a Content-Security-Policy of their hashes. Linking to them
 * would need {@code 'self'}, with which WebKit never starts in a sandboxed iframe.
 */
record InlinePage(String template, String style, String loader, Scripts scripts) {
    static final String WASM = "wasm.html";

    private static final String SITE_ONLY = " data-site-only";
    private static final String APP = "<!-- app -->";
    private static final String APP_LINKS = "<link rel=\"manifest\" href=\"manifest.webmanifest\">\n"
            + "<link rel=\"apple-touch-icon\" href=\"apple-touch-icon.png\">";
    /**
     * Lets the loader fetch the other scripts: their own hashes would need CORS headers in a sandboxed iframe, and static
     * hosts do not all send them.
     */
    private static final String FETCHING = "'strict-dynamic'";

    /** The page that fetches its own script at once, and the worker's when it is wanted. */
    String forSite(String registration, String release) {
        String page = fill(fill(template, SITE_ONLY, ""), APP, APP_LINKS);
        String assembled = assemble(page, loader + registration, FETCHING, " 'self'", "");
        return fill(
                assembled,
                " data-worker=",
                " data-release=\"" + release + "\" data-wasm=\"" + WASM + "\" data-worker=");
    }

    /** TeaVM's loader writes its calls to the browser as text, so this page alone allows that. */
    String forWebAssembly() {
        return assemble(fill(fill(template, SITE_ONLY, ""), APP, ""), loader, FETCHING + " 'unsafe-eval'", "", "");
    }

    /** With these elements of data, in place of files. */
    String whole(String data) {
        String markup = fill(fill(template, SITE_ONLY, " hidden"), APP, "");
        return assemble(markup, scripts.page(), hash(scripts.worker()), "", data + element(scripts.worker()));
    }

    /** The app's files are the manifest, its icons and the service worker. */
    private String assemble(String markup, String script, String otherSources, String appFiles, String otherElements) {

        String policy = "default-src 'none'; script-src " + hash(script) + " " + otherSources
                + "; style-src " + hash(style)
                + "; font-src data:; img-src data:" + appFiles + "; manifest-src" + appFiles + "; worker-src blob:"
                + appFiles
                + "; connect-src http: https: ws: wss:; frame-src http: https:; base-uri 'none'; form-action 'none'";
        String page = fill(
                markup, "<!-- policy -->", "<meta http-equiv=\"Content-Security-Policy\" content=\"" + policy + "\">");
        page = fill(page, "<!-- style -->", "<style>" + style + "</style>");
        page = fill(page, "<!-- data -->", otherElements);
        return fill(
                page,
                "<!-- script -->",
                "<script id=\"game-script\" data-page=\"" + scripts.pageFileName() + "\" data-worker=\""
                        + scripts.workerFileName() + "\">" + checked(script) + "</script>");
    }

    static String fingerprint(String text) {
        return HexFormat.of().formatHex(sha256(text), 0, 4);
    }

    private static String element(String script) {
        return "<script>" + checked(script) + "</script>";
    }

    static String checked(String script) {
        if (script.toLowerCase(Locale.ROOT).contains("</script") || script.contains("<!--")) {
            throw new IllegalArgumentException("The script has text that would end its element early");
        }
        return script;
    }

    static String fill(String template, String slot, String content) {
        if (!template.contains(slot)) {
            throw new IllegalArgumentException("The template has no " + slot);
        }
        return template.replace(slot, content);
    }

    private static String hash(String text) {
        return "'sha256-" + Base64.getEncoder().encodeToString(sha256(text)) + "'";
    }

    private static byte[] sha256(String text) {
        try {
            return MessageDigest.getInstance("SHA-256").digest(text.getBytes(StandardCharsets.UTF_8));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every JVM has SHA-256", e);
        }
    }
}
