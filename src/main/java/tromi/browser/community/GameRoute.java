package tromi.browser.community;

import java.util.List;
import tromi.browser.route.Route;

/** The replay of a game that the server has, by the server's id. */
public record GameRoute(String id) implements Route.OnServer {
    @Override
    public List<String> arguments() {
        return List.of(id);
    }
}
