package tromi.browser.app;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonValue;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.browser.Navigator;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.json.JSON;
import tromi.browser.dom.BrowserLanguage;
import tromi.browser.dom.Dom;
import tromi.browser.dom.Page;
import tromi.browser.embed.QueryString;
import tromi.browser.storage.LocalStore;
import tromi.player.settings.LanguageChoice;
import tromi.player.store.DocumentStore;
import tromi.rules.json.FormatException;
import tromi.rules.json.JsonReader;
import tromi.text.Catalogue;
import tromi.text.Language;
import tromi.text.Message;
import tromi.text.Text;

/** Chooses the page's language, by its address, the player's setting or the browser, and fetches its catalogue. */
public final class Languages {
    private Languages() {}

    public static List<Language> offered() {
        List<Language> offered = new ArrayList<>(List.of(Language.ENGLISH));
        for (JsonValue each :
                Json.parse(Page.element("languages").getTextContent()).asArray()) {
            JsonReader json = new JsonReader(each);
            offered.add(new Language(json.text("tag"), json.text("name"), json.text("file")));
        }
        return offered;
    }

    /** The listener runs once {@link Text} can be used, with any problem to tell the player of. */
    public static void load(Consumer<@Nullable Message> then) {
        String asked = Objects.requireNonNullElse(QueryString.get("lang"), "").trim();
        Language chosen = choose(List.of(asked));
        Message unknown = chosen == null && !asked.isEmpty()
                ? Message.of("language.unknown", "found", FormatException.quote(asked))
                : null;
        Language language = chosen != null ? chosen : preferred();
        HTMLElement held = HTMLDocument.current().getElementById("messages-" + language.tag());
        if (held != null || language.file().isEmpty()) {
            use(
                    language,
                    held == null ? null : JSON.parse(held.getTextContent()),
                    Catalogue.PSEUDO_LANGUAGE.equalsIgnoreCase(asked));
            then.accept(unknown);
            return;
        }
        HTMLElement script = Dom.add(HTMLDocument.current().getHead(), "script", "");
        for (String ending : List.of("load", "error")) {
            script.addEventListener(ending, (Event event) -> {
                JSObject fetched = fetchedMessages();
                use(fetched == null ? Language.ENGLISH : language, fetched, false);
                then.accept(fetched == null ? Message.of("language.notFetched", "name", language.name()) : unknown);
            });
        }
        script.setId("language-script");
        script.setAttribute("src", language.file());
    }

    private static Language preferred() {
        List<String> wanted = new ArrayList<>(List.of(new LanguageChoice(new DocumentStore(new LocalStore())).tag()));
        wanted.addAll(List.of(Navigator.getLanguages()));
        return Objects.requireNonNullElse(choose(wanted), Language.ENGLISH);
    }

    private static @Nullable Language choose(List<String> wanted) {
        return Language.choose(
                offered(), wanted.stream().filter(tag -> !tag.isEmpty()).toList(), Languages::familyOf);
    }

    private static void use(Language language, @Nullable JSObject messages, boolean pseudo) {
        Dom.root().setAttribute("lang", language.tag());
        Catalogue catalogue = BrowserLanguage.catalogue(language, messages);
        Text.use(pseudo ? catalogue.pseudo() : catalogue);
    }

    private static String familyOf(String tag) {
        try {
            return languageAndScript(tag);
        } catch (RuntimeException notATag) {
            return "";
        }
    }

    @JSBody(
            params = "tag",
            script = "var full = new Intl.Locale(tag).maximize(); return full.language + '-' + full.script;")
    private static native String languageAndScript(String tag);

    @JSBody(script = "return self.tromiMessages || null;")
    private static native @Nullable JSObject fetchedMessages();
}
