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
    /**
     * The page that fetches the other scripts when they are wanted. {@code 'strict-dynamic'} lets it: their own hashes
     * would need CORS headers in a sandboxed iframe, and static hosts do not all send them.
     */
    String forSite() {
        return assemble("'strict-dynamic'", "");
    }

    String whole() {
        return assemble(
                hash(workshop.text()) + " " + hash(thinker.text()), element(workshop.text()) + element(thinker.text()));
    }

    private String assemble(String otherSources, String otherElements) {
        String policy = "default-src 'none'; script-src " + hash(script) + " " + otherSources
                + "; style-src " + hash(style) + " " + hash(workshop.style())
                + "; img-src data:; worker-src blob:; connect-src http: https:; base-uri 'none'; form-action 'none'";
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
        return kind + "-" + HexFormat.of().formatHex(sha256(script), 0, 4) + ".js";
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
