package tromi.browser.settings;

import tromi.browser.app.AppContext;
import tromi.browser.app.Screen;
import tromi.browser.route.Route;

/** Sound and display, and the ways to the other settings and to the tools. */
public final class SettingsScreen extends Screen<Route.Settings> {
    public SettingsScreen(AppContext context) {
        super(context, "settings");
        link("controls", new Route.Controls());
        link("handling", new Route.Handling());
        link("touch", new Route.Touch());
        link("themes", new Route.Themes());
        link("language", new Route.Language());
        link("lab", new Route.Lab());
        link("offline", new Route.Offline());
        link("embed", new Route.Embed());
        SettingControls.connect(context, root());
    }
}
