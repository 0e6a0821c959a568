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
record InlinePage(String template, String style, String script, WorkshopScript workshop, ThinkerScript thinker) {
    private static final String SITE_ONLY = " data-site-only";

    /**
     * The page that fetches the other scripts when they are wanted. {@code 'strict-dynamic'} lets it: their own hashes
     * would need CORS headers in a sandboxed iframe, and static hosts do not all send them.
     */
    String forSite(String registration, String release) {
        String page = fill(
                fill(template, SITE_ONLY, ""), "<!-- app -->", "<link rel=\"manifest\" href=\"manifest.webmanifest\">");
        String assembled = new InlinePage(page, style, script + registration, workshop, thinker)
                .assemble("'strict-dynamic'", " 'self'", "");
        return fill(assembled, " data-workshop=", " data-release=\"" + release + "\" data-workshop=");
    }

    String whole() {
        String page = fill(fill(template, SITE_ONLY, " hidden"), "<!-- app -->", "");
        return new InlinePage(page, style, script, workshop, thinker)
                .assemble(
                        hash(workshop.text()) + " " + hash(thinker.text()),
                        "",
                        element(workshop.text()) + element(thinker.text()));
    }

    /** The app's files are the manifest, its icons and the service worker. */
    private String assemble(String otherSources, String appFiles, String otherElements) {
        String policy = "default-src 'none'; script-src " + hash(script) + " " + otherSources
                + "; style-src " + hash(style) + " " + hash(workshop.style())
                + "; img-src data:" + appFiles + "; manifest-src" + appFiles + "; worker-src blob:" + appFiles
                + "; connect-src http: https:; frame-src http: https:; base-uri 'none'; form-action 'none'";
        String page = fill(
                template,
                "<!-- policy -->",
                "<meta http-equiv=\"Content-Security-Policy\" content=\"" + policy + "\">");
        page = fill(page, "<!-- style -->", "<style>" + style + "</style>");
        return fill(
                page,
                "<!-- script -->",
                otherElements + "<script id=\"game-script\" data-workshop=\"" + workshop.fileName()
                        + "\" data-thinker=\"" + thinker.fileName() + "\">" + checked(script) + "</script>");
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
