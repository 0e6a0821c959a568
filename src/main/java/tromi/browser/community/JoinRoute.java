package tromi.browser.community;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import tromi.browser.route.Address;
import tromi.browser.route.Route;

/**
 * Joining the server.
 *
 * @param gameId of a game to send then; or empty
 * @param problem why a first try under the player's own name failed; or empty
 * @param next runs when the player has joined and goes on. A reload forgets it
 */
public record JoinRoute(String gameId, String problem, Runnable next) implements Route.OnServer {
    public static JoinRoute sending(String gameId, String problem) {
        return new JoinRoute(gameId, problem, () -> {});
    }

    public static JoinRoute read(Address address) {
        return sending(address.state().getString("game", ""), "");
    }

    @Override
    public JsonObject state() {
        return Json.object().add("game", gameId);
    }
}
