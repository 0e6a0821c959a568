package tromi.browser.app;

import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.json.JSON;
import tromi.browser.dom.Dom;
import tromi.browser.dom.IntlFormats;
import tromi.browser.dom.Page;
import tromi.text.Catalogue;
import tromi.text.Language;

/** Finds the catalogues that the build has put in the page, or beside it. */
final class PageCatalogues {
    private static final int PATIENCE_MILLIS = 8000;

    private PageCatalogues() {}

    static Catalogue english() {
        JSObject patterns = englishPatterns();
        return new Catalogue(key -> patternIn(patterns, key), new IntlFormats("en-GB"));
    }

    /** The listener runs once, with null if the catalogue could not be fetched in time. */
    static void load(Language language, String locale, Consumer<@Nullable Catalogue> then) {
        HTMLElement held = HTMLDocument.current().getElementById("messages-" + language.tag());
        if (language.equals(Language.ENGLISH)) {
            then.accept(english());
        } else if (held != null) {
            then.accept(translated(JSON.parse(held.getTextContent()), locale));
        } else {
            fetch(language.file(), patterns -> then.accept(patterns == null ? null : translated(patterns, locale)));
        }
    }

    /** English stands in for any message that it lacks. */
    private static Catalogue translated(JSObject patterns, String locale) {
        JSObject english = englishPatterns();
        return new Catalogue(
                key -> {
                    String pattern = patternIn(patterns, key);
                    return pattern == null ? patternIn(english, key) : pattern;
                },
                new IntlFormats(locale));
    }

    private static JSObject englishPatterns() {
        return JSON.parse(Page.element("messages").getTextContent());
    }

    private static void fetch(String file, Consumer<@Nullable JSObject> then) {
        AtomicBoolean answered = new AtomicBoolean();
        Runnable answer = () -> {
            if (!answered.getAndSet(true)) {
                then.accept(fetchedPatterns());
            }
        };
        HTMLElement script = Dom.add(HTMLDocument.current().getHead(), "script", "");
        script.addEventListener("load", (Event event) -> answer.run());
        script.addEventListener("error", (Event event) -> answer.run());
        Window.setTimeout(answer::run, PATIENCE_MILLIS);
        // By this, the service worker is told which one to keep.
        script.setId("language-script");
        script.setAttribute("src", file);
    }

    @JSBody(
            params = {"patterns", "key"},
            script = "return patterns[key] || null;")
    private static native @Nullable String patternIn(JSObject patterns, String key);

    @JSBody(script = "return self.tromiMessages || null;")
    private static native @Nullable JSObject fetchedPatterns();
}
