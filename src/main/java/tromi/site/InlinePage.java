package tromi.site;

import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.HexFormat;
import java.util.Locale;

/**
 * Puts the styles and scripts inside the HTML, under a Content-Security-Policy of their hashes. Separate files would
 * need {@code 'self'}, with which WebKit never starts in a sandboxed iframe.
 */
record InlinePage(String template, String style, Scripts scripts) {
    static final String WASM = "wasm.html";

    private static final String SITE_ONLY = " data-site-only";
    private static final String APP = "<!-- app -->";
    /**
     * Lets a page fetch the other scripts: their own hashes would need CORS headers in a sandboxed iframe, and static
     * hosts do not all send them.
     */
    private static final String FETCHING = "'strict-dynamic'";

    /** The page that fetches the other scripts when they are wanted. */
    String forSite(String registration, String release) {
        String page = fill(fill(template, SITE_ONLY, ""), APP, "<link rel=\"manifest\" href=\"manifest.webmanifest\">");
        String assembled = assemble(page, scripts.page() + registration, FETCHING, " 'self'", "");
        return fill(
                assembled,
                " data-workshop=",
                " data-release=\"" + release + "\" data-wasm=\"" + WASM + "\" data-workshop=");
    }

    /** TeaVM's loader writes its calls to the browser as text, so this page alone allows that. */
    String forWebAssembly() {
        return assemble(
                fill(fill(template, SITE_ONLY, ""), APP, ""), scripts.page(), FETCHING + " 'unsafe-eval'", "", "");
    }

    String whole() {
        String workshop = scripts.workshop().text();
        String thinker = scripts.thinker().text();
        return assemble(
                fill(fill(template, SITE_ONLY, " hidden"), APP, ""),
                scripts.page(),
                hash(workshop) + " " + hash(thinker),
                "",
                element(workshop) + element(thinker));
    }

    /** The app's files are the manifest, its icons and the service worker. */
    private String assemble(String markup, String script, String otherSources, String appFiles, String otherElements) {
        WorkshopScript workshop = scripts.workshop();
        String policy = "default-src 'none'; script-src " + hash(script) + " " + otherSources
                + "; style-src " + hash(style) + " " + hash(workshop.style())
                + "; img-src data:" + appFiles + "; manifest-src" + appFiles + "; worker-src blob:" + appFiles
                + "; connect-src http: https:; frame-src http: https:; base-uri 'none'; form-action 'none'";
        String page = fill(
                markup, "<!-- policy -->", "<meta http-equiv=\"Content-Security-Policy\" content=\"" + policy + "\">");
        page = fill(page, "<!-- style -->", "<style>" + style + "</style>");
        return fill(
                page,
                "<!-- script -->",
                otherElements + "<script id=\"game-script\" data-workshop=\"" + workshop.fileName()
                        + "\" data-thinker=\"" + scripts.thinker().fileName() + "\">" + checked(script) + "</script>");
    }

    /** A script is named after its content, so that no cache pairs a page with one of another release. */
    static String fileName(String kind, String script) {
        return kind + "-" + fingerprint(script) + ".js";
    }

    static String fingerprint(String text) {
        return HexFormat.of().formatHex(sha256(text), 0, 4);
    }

    private static String element(String script) {
        return "<script>" + checked(script) + "</script>";
    }

    private static String checked(String script) {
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
