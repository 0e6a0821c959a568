package tromi.browser.route;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tromi.rules.Mode;
import tromi.rules.ModeFile;
import tromi.rules.json.JsonReader;

/** The places of Versus. */
public sealed interface VersusRoute extends Route.Versus {
    /** Where a match is set up. A mode, which need not be saved, is offered first. */
    record NewMatch(@Nullable Mode mode) implements VersusRoute {
        public static NewMatch read(Address address) {
            JsonReader state = new JsonReader(address.state());
            return new NewMatch(state.has("mode") ? ModeFile.read(state.object("mode")) : null);
        }

        @Override
        public JsonObject state() {
            return mode == null ? Json.object() : Json.object().add("mode", ModeFile.writeShort(mode));
        }
    }

    /** The names, controls and handling of two people at one screen. */
    record Players() implements VersusRoute {}

    /** A screen about one match. */
    sealed interface AboutMatch extends VersusRoute {
        String id();

        @Override
        default List<String> arguments() {
            return List.of(id());
        }
    }

    /** No address starts a match, so a reload or Forward finds it paused. */
    record Play(@Override String id, boolean starts) implements AboutMatch {}

    /** A match that is over. */
    record Results(@Override String id) implements AboutMatch {}

    /**
     * A match's replay.
     *
     * @param file that of a match which is not kept in this browser, or empty
     * @param served whether the file is the server's, from where a reload fetches it again
     */
    record Watch(@Override String id, String file, boolean served) implements AboutMatch {
        public Watch(String id, String file) {
            this(id, file, false);
        }

        @Override
        public String ownFragment() {
            return served ? "#/online-match/" + id : "";
        }

        public static Watch read(Address address) {
            return new Watch(address.argument(0), address.state().getString("file", ""));
        }

        @Override
        public JsonObject state() {
            return Json.object().add("file", file);
        }
    }
}
