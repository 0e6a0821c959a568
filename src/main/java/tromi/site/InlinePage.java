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
    private static final String DATA = "<!-- data -->";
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
        String script = loader + registration;
        String attributes = " data-release=\"" + release + "\" data-wasm=\"" + WASM + "\"";
        String page = withScript(script, attributes, policy(hash(script) + " " + FETCHING, true));
        return fill(fill(fill(page, SITE_ONLY, ""), APP, APP_LINKS), DATA, "");
    }

    /** TeaVM's loader writes its calls to the browser as text, so this page alone allows that. */
    String forWebAssembly() {
        String page = withScript(loader, "", policy(hash(loader) + " " + FETCHING + " 'unsafe-eval'", false));
        return fill(fill(fill(page, SITE_ONLY, ""), APP, ""), DATA, "");
    }

    /** With these elements of data, in place of files. */
    String whole(String data) {
        String page =
                withScript(scripts.page(), "", policy(hash(scripts.page()) + " " + hash(scripts.worker()), false));
        return fill(fill(fill(page, SITE_ONLY, " hidden"), APP, ""), DATA, data + element(scripts.worker()));
    }

    /** An app also has a manifest, icons and a service worker. */
    private String policy(String scriptSources, boolean isApp) {
        String app = isApp ? " 'self'" : "";
        return "default-src 'none'; script-src " + scriptSources + "; style-src " + hash(style)
                + "; font-src data:; img-src data:" + app + "; manifest-src" + app + "; worker-src blob:" + app
                + "; connect-src http: https: ws: wss:; frame-src http: https:; base-uri 'none'; form-action 'none'";
    }

    private String withScript(String script, String attributes, String policy) {
        String page = fill(
                template,
                "<!-- policy -->",
                "<meta http-equiv=\"Content-Security-Policy\" content=\"" + policy + "\">");
        page = fill(page, "<!-- style -->", "<style>" + style + "</style>");
        return fill(
                page,
                "<!-- script -->",
                "<script id=\"game-script\"" + attributes + " data-page=\"" + scripts.pageFileName()
                        + "\" data-worker=\"" + scripts.workerFileName() + "\">" + checked(script) + "</script>");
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
