package tromi.site;

import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.Locale;

/**
 * Puts the styles and scripts inside the HTML, under a Content-Security-Policy of their hashes. Separate files would
 * need {@code 'self'}, with which WebKit never starts in a sandboxed iframe.
 */
final class InlinePage {
    private InlinePage() {}

    static String assemble(String template, String style, String script) {
        // Browsers hash the text after turning CRLF into LF.
        String css = style.replace("\r\n", "\n");
        String js = script.replace("\r\n", "\n");
        if (js.toLowerCase(Locale.ROOT).contains("</script") || js.contains("<!--")) {
            throw new IllegalArgumentException("The script has text that would end its element early");
        }
        String policy = "default-src 'none'; script-src " + hash(js) + "; style-src " + hash(css)
                + "; img-src data:; worker-src blob:; connect-src http: https:; base-uri 'none'; form-action 'none'";
        String page =
                fill(template, "policy", "<meta http-equiv=\"Content-Security-Policy\" content=\"" + policy + "\">");
        page = fill(page, "style", "<style>" + css + "</style>");
        return fill(page, "script", "<script id=\"game-script\">" + js + "</script>");
    }

    private static String fill(String page, String slot, String content) {
        String mark = "<!-- " + slot + " -->";
        if (!page.contains(mark)) {
            throw new IllegalArgumentException("The page has no " + mark);
        }
        return page.replace(mark, content);
    }

    private static String hash(String text) {
        try {
            byte[] digest = MessageDigest.getInstance("SHA-256").digest(text.getBytes(StandardCharsets.UTF_8));
            return "'sha256-" + Base64.getEncoder().encodeToString(digest) + "'";
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every JVM has SHA-256", e);
        }
    }
}
