package tromi.browser.community;

import tromi.browser.app.AppContext;
import tromi.browser.route.OnlineRoute;
import tromi.browser.route.VersusRoute;
import tromi.play.community.ServerApi;

/** Fetches an online match's file, and hands it to the viewer. */
public final class ServedMatchScreen extends ServerScreen<OnlineRoute.Replay> {
    private String id = "";

    public ServedMatchScreen(AppContext context) {
        super(context, "online-match");
    }

    @Override
    void begin(OnlineRoute.Replay route) {
        id = ServerApi.encode(route.id());
    }

    @Override
    void load() {
        get(
                "matches/" + id,
                json -> json.json().toString(),
                file -> context.router.replace(new VersusRoute.Watch(id, file, true)));
    }
}
