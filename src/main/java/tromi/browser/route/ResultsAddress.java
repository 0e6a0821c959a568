package tromi.browser.route;

import com.eclipsesource.json.JsonObject;
import tromi.rules.json.JsonReader;

/** Reads and writes what the history keeps of the results. */
public final class ResultsAddress {
    private ResultsAddress() {}

    public static Route.Results read(Address address) {
        JsonReader state = new JsonReader(address.state());
        return new Route.Results(
                GameRef.read(address),
                address.origin(),
                address.state().getInt("inherited", 0),
                state.object("rival").json(),
                state.text("race", ""));
    }

    static JsonObject stateOf(Route.Results route) {
        return route.game()
                .state()
                .add("origin", route.origin().name())
                .add("inherited", route.inheritedFrames())
                .add("rival", route.rival())
                .add("race", route.raceResult());
    }
}
