package tromi.browser.route;

import com.eclipsesource.json.JsonObject;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import tromi.play.GameSession;

/**
 * A route as the browser's history keeps it.
 *
 * @param fragment such as {@code #/replay/ID}; empty for the title
 * @param state what is too large for the fragment, such as a replay that is not stored
 */
public record Address(String fragment, JsonObject state) {
    /** The screen's name in lower case, between the first two slashes. */
    public String name() {
        return part(1).toLowerCase(Locale.ROOT);
    }

    /** Counted from 0, after the name. Empty if there are fewer. */
    public String argument(int place) {
        return part(place + 2);
    }

    /** How the game that it is about was started. */
    GameSession.Origin origin() {
        return GameSession.Origin.valueOf(state.getString("origin", "MENU"));
    }

    private String part(int place) {
        String[] parts = fragment.split("/", -1);
        return place < parts.length ? URLDecoder.decode(parts[place], StandardCharsets.UTF_8) : "";
    }
}
