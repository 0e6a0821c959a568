package tromi.browser.route;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import java.util.List;
import java.util.stream.IntStream;
import tromi.play.JointPlayer;
import tromi.replay.Replay;
import tromi.replay.ReplayFile;
import tromi.rules.json.JsonArrays;
import tromi.rules.json.JsonReader;

/** What the replay viewer leads to. */
public sealed interface ViewerRoute extends Route.OfViewer {
    /**
     * Up to four replays side by side, with a panel that hides.
     *
     * @param codes those of replay links, in a shared address that has yet to be opened
     */
    record Stream(List<Replay> replays, List<String> codes) implements ViewerRoute {
        public Stream(List<Replay> replays) {
            this(replays, List.of());
        }

        public static Stream read(Address address) {
            return new Stream(
                    new JsonReader(address.state())
                            .objects("replays").stream().map(ReplayFile::read).toList(),
                    IntStream.rangeClosed(0, JointPlayer.MOST)
                            .mapToObj(address::argument)
                            .filter(code -> !code.isEmpty())
                            .toList());
        }

        @Override
        public List<String> arguments() {
            return codes;
        }

        @Override
        public JsonObject state() {
            return Json.object().add("replays", JsonArrays.of(replays, ReplayFile::write));
        }
    }

    /** A picture of a game's result. The server's id of the game is empty if it is not known. */
    record Share(GameRef game, String serverId) implements ViewerRoute {
        public static Share read(Address address) {
            return new Share(GameRef.read(address), address.state().getString("serverId", ""));
        }

        @Override
        public GameRef subject() {
            return game;
        }

        @Override
        public List<String> arguments() {
            return game.arguments();
        }

        @Override
        public JsonObject state() {
            return game.state().add("serverId", serverId);
        }
    }
}
