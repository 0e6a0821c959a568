package tromi.browser.embed;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSClass;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.browser.Location;
import org.teavm.jso.browser.Window;
import org.teavm.jso.core.JSObjects;
import tromi.play.embed.UrlOptions;
import tromi.player.Names;
import tromi.player.store.SavedItems;
import tromi.rules.Mode;

/** Reads the parameters in the page's address. */
public final class QueryString {
    private QueryString() {}

    public static UrlOptions read(Names names, SavedItems<Mode> savedModes) {
        UrlOptions options = new UrlOptions(
                names,
                () -> savedModes.entries().stream().map(SavedItems.Entry::item).toList());
        parameters().forEach((value, key) -> options.take(key, value));
        return options;
    }

    public static @Nullable String get(String key) {
        return parameters().get(key);
    }

    /** Loads the page again with this value of a parameter, or with null without it. */
    public static void reloadWith(String key, @Nullable String value) {
        SearchParameters changed = parameters();
        Location location = Window.current().getLocation();
        if (Objects.equals(changed.get(key), value)) {
            location.reload();
            return;
        }
        if (value == null) {
            changed.delete(key);
        } else {
            changed.set(key, value);
        }
        location.replace("?" + JSObjects.toString(changed) + location.getHash());
    }

    private static SearchParameters parameters() {
        return new SearchParameters(Window.current().getLocation().getSearch());
    }

    @JSFunctor
    private interface Visitor extends JSObject {
        void visit(String value, String key);
    }

    @JSClass(name = "URLSearchParams")
    @SuppressWarnings("UnusedVariable") // The browser's constructor takes it.
    private static final class SearchParameters implements JSObject {
        SearchParameters(String query) {}

        native void forEach(Visitor visitor);

        native @Nullable String get(String key);

        native void set(String key, String value);

        native void delete(String key);
    }
}
