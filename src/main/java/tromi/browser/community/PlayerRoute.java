package tromi.browser.community;

import java.util.List;
import tromi.browser.route.Route;

/** A player's page on the server. */
public record PlayerRoute(String name) implements Route.OnServer {
    @Override
    public List<String> arguments() {
        return List.of(name);
    }
}
