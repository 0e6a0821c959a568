package tromi.browser.community;

import com.eclipsesource.json.JsonObject;
import tromi.browser.route.Address;
import tromi.browser.route.Route;
import tromi.rules.Mode;
import tromi.rules.ModeFile;
import tromi.rules.Modes;
import tromi.rules.json.JsonReader;

/** The form that opens a contest, with the mode that is chosen at first. */
public record NewContestRoute(Mode mode) implements Route.OnServer {
    public static NewContestRoute read(Address address) {
        return new NewContestRoute(
                address.state().isEmpty() ? Modes.TROMI : ModeFile.read(new JsonReader(address.state())));
    }

    @Override
    public JsonObject state() {
        return ModeFile.writeShort(mode);
    }
}
