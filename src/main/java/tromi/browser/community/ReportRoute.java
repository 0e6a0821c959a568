package tromi.browser.community;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import java.util.List;
import tromi.browser.route.Address;
import tromi.browser.route.Route;
import tromi.leaderboard.api.ModerationKind;
import tromi.rules.json.Ascii;
import tromi.rules.json.JsonReader;

/**
 * Where a player reports something, and an admin acts on it.
 *
 * @param kind the action that would deal with it
 * @param target an id, or a player's name
 * @param label what it is called
 */
public record ReportRoute(ModerationKind kind, String target, String label) implements Route.OnServer {
    public static ReportRoute read(Address address) {
        JsonReader named = new JsonReader(Json.object().add("kind", address.argument(0)));
        return new ReportRoute(
                named.constant("kind", List.of(ModerationKind.values())),
                address.argument(1),
                address.state().getString("label", address.argument(1)));
    }

    @Override
    public List<String> arguments() {
        return List.of(Ascii.idOf(kind), target);
    }

    @Override
    public JsonObject state() {
        return Json.object().add("label", label);
    }
}
