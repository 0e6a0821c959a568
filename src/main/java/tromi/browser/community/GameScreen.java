package tromi.browser.community;

import tromi.browser.app.AppContext;
import tromi.browser.route.ReplaySource;
import tromi.browser.route.Route;
import tromi.play.community.ServerApi;
import tromi.replay.ReplayFile;

/** Fetches a game's replay, and hands it to the viewer. */
public final class GameScreen extends ServerScreen<GameRoute> {
    private String id = "";

    public GameScreen(AppContext context) {
        super(context, "game");
    }

    @Override
    void begin(GameRoute route) {
        id = route.id();
    }

    @Override
    void load() {
        get(
                "games/" + ServerApi.encode(id) + "/replay",
                ReplayFile::read,
                replay -> context.router.replace(new Route.Watch(new ReplaySource.Served(id, replay))));
    }
}
