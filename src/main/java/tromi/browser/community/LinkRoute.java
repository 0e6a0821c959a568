package tromi.browser.community;

import com.eclipsesource.json.JsonObject;
import tromi.browser.route.Address;
import tromi.browser.route.Route;

/**
 * Linking this device to a name on the server.
 *
 * @param code from a QR picture's address, or empty. It is not written back, so the history does not keep it
 * @param after what to do then
 */
public record LinkRoute(String code, JoinRoute after) implements Route.OnServer {
    static LinkRoute asking() {
        return new LinkRoute("", JoinRoute.sending("", ""));
    }

    public static LinkRoute read(Address address) {
        return new LinkRoute(address.argument(0), JoinRoute.read(address));
    }

    @Override
    public JsonObject state() {
        return after.state();
    }
}
