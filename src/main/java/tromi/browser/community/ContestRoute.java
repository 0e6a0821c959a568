package tromi.browser.community;

import java.util.List;
import tromi.browser.route.Route;

/** A contest, with its standings. */
public record ContestRoute(String id) implements Route.OnServer {
    @Override
    public List<String> arguments() {
        return List.of(id);
    }
}
