package tromi.browser.community;

import java.util.List;
import tromi.browser.route.Address;
import tromi.browser.route.Route;

/** The reports, or the log of what admins have done. */
public record ModerationRoute(boolean log) implements Route.OnServer {
    public static ModerationRoute read(Address address) {
        return new ModerationRoute(address.argument(0).equals("log"));
    }

    @Override
    public List<String> arguments() {
        return List.of(log ? "log" : "");
    }
}
