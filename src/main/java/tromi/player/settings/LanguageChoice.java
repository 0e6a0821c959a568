package tromi.player.settings;

import com.eclipsesource.json.Json;
import tromi.player.store.DocumentStore;
import tromi.rules.json.JsonReader;

/** The tag of the language that the player chose. Empty to follow the browser. */
public record LanguageChoice(DocumentStore documents) {
    public static final String DOCUMENT = "language";

    public String tag() {
        String stored = documents.read(DOCUMENT, LanguageChoice::read);
        return stored == null ? "" : stored;
    }

    public void remember(String tag) {
        documents.replace(DOCUMENT, Json.object().add("tag", tag), LanguageChoice::read);
    }

    public static String read(JsonReader stored) {
        return stored.text("tag");
    }
}
