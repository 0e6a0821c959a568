package tromi.site;

import com.eclipsesource.json.Json;

/** The second script, with the markup and the styles of its screens inside it. */
record WorkshopScript(String text, String style) {
    static WorkshopScript furnish(String loader, String markup, String style) {
        String text = InlinePage.fill(loader, "/* markup */", literal(markup));
        return new WorkshopScript(InlinePage.fill(text, "/* style */", literal(style)), style);
    }

    String fileName() {
        return InlinePage.fileName("workshop", text);
    }

    private static String literal(String text) {
        return Json.value(text).toString().replace("<!--", "\\u003c!--");
    }
}
