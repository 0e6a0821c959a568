package tromi.browser.community;

import java.util.List;
import tromi.browser.route.Route;

/** One mode of the gallery. */
public record GalleryModeRoute(String id) implements Route.OnServer {
    @Override
    public List<String> arguments() {
        return List.of(id);
    }
}
