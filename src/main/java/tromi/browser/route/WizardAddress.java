package tromi.browser.route;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import tromi.play.wizard.Step;
import tromi.rules.Mode;
import tromi.rules.ModeFile;
import tromi.rules.json.JsonReader;

/** Reads and writes what the history keeps of the wizard. */
public final class WizardAddress {
    private WizardAddress() {}

    public static Route.Wizard read(Address address) {
        JsonReader state = new JsonReader(address.state());
        return new Route.Wizard(
                address.argument(0),
                "",
                state.has("mode") ? ModeFile.read(state.object("mode")) : null,
                state.has("step") ? Step.valueOf(state.text("step")) : null);
    }

    static JsonObject stateOf(Route.Wizard route) {
        Mode mode = route.mode();
        Step step = route.step();
        JsonObject state = mode == null ? Json.object() : Json.object().add("mode", ModeFile.writeShort(mode));
        return step == null ? state : state.add("step", step.name());
    }
}
