package tromi.browser.app;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonValue;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.browser.Navigator;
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

/** Chooses the page's language, by its address, the player's setting or the browser. */
public final class Languages {
    public static final List<Language> OFFERED = listedInPage();

    private Languages() {}

    /** The listener runs once {@link Text} can be used, with any problem to tell the player of. */
    public static void load(Consumer<@Nullable Message> then) {
        String asked = Objects.requireNonNullElse(QueryString.get("lang"), "").trim();
        if (Catalogue.PSEUDO_LANGUAGE.equalsIgnoreCase(asked)) {
            use(Language.ENGLISH, PageCatalogues.english().pseudo());
            then.accept(null);
            return;
        }
        Language chosen = choose(List.of(asked));
        Message unknown = chosen == null && !asked.isEmpty()
                ? Message.of("language.unknown", "found", FormatException.quote(asked))
                : null;
        Language language = chosen != null ? chosen : preferred();
        PageCatalogues.load(language, localeFor(language), catalogue -> {
            if (catalogue == null) {
                use(Language.ENGLISH, PageCatalogues.english());
                then.accept(Message.of("language.notFetched", "name", language.name()));
            } else {
                use(language, catalogue);
                then.accept(unknown);
            }
        });
    }

    private static List<Language> listedInPage() {
        List<Language> listed = new ArrayList<>(List.of(Language.ENGLISH));
        for (JsonValue each :
                Json.parse(Page.element("languages").getTextContent()).asArray()) {
            JsonReader json = new JsonReader(each);
            listed.add(new Language(json.text("tag"), json.text("name"), json.text("file")));
        }
        return List.copyOf(listed);
    }

    private static Language preferred() {
        List<String> wanted = new ArrayList<>(List.of(new LanguageChoice(new DocumentStore(new LocalStore())).tag()));
        wanted.addAll(List.of(Navigator.getLanguages()));
        return Objects.requireNonNullElse(choose(wanted), Language.ENGLISH);
    }

    private static @Nullable Language choose(List<String> wanted) {
        return Language.choose(
                OFFERED, wanted.stream().filter(tag -> !tag.isEmpty()).toList(), Languages::familyOf);
    }

    /** The browser's own variant of it, if it has one: Mexico and Spain write numbers differently. */
    private static String localeFor(Language language) {
        return Stream.of(Navigator.getLanguages())
                .filter(tag -> familyOf(tag).equals(familyOf(language.tag())))
                .findFirst()
                .orElse(language.tag());
    }

    private static void use(Language language, Catalogue catalogue) {
        Dom.root().setAttribute("lang", language.tag());
        Text.use(catalogue);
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
}
