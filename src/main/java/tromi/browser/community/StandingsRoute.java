package tromi.browser.community;

import java.util.List;
import tromi.browser.route.Route;

/** A contest's standings and nothing else, for a stream overlay or an iframe. */
public record StandingsRoute(String id) implements Route.OnServer {
    @Override
    public List<String> arguments() {
        return List.of(id);
    }
}
