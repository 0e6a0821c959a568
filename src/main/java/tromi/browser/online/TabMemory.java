package tromi.browser.online;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Storage;

/** Texts that last as long as the tab, through reloads. In a sandbox they last as long as the page. */
final class TabMemory {
    private final Map<String, String> kept = new HashMap<>();

    /** Empty if there is none. */
    String get(String key) {
        return kept.computeIfAbsent(key, absent -> Objects.requireNonNullElse(stored(key), ""));
    }

    /** Says whether it will outlast the page. */
    boolean put(String key, String text) {
        kept.put(key, text);
        try {
            Storage.getSessionStorage().setItem(key, text);
        } catch (RuntimeException unavailable) {
            return false;
        }
        return true;
    }

    private static @Nullable String stored(String key) {
        try {
            return Storage.getSessionStorage().getItem(key);
        } catch (RuntimeException unavailable) {
            return null;
        }
    }
}
