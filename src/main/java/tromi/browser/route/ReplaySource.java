package tromi.browser.route;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import java.util.List;
import tromi.play.bot.BotOrder;
import tromi.replay.Replay;

/** What the replay viewer can show. */
public sealed interface ReplaySource permits GameRef, ReplaySource.Link, ReplaySource.Served, ReplaySource.Bot {
    default List<String> arguments() {
        return List.of();
    }

    default JsonObject state() {
        return Json.object();
    }

    /** The whole fragment, if the source has one of its own; otherwise empty. */
    default String ownFragment() {
        return "";
    }

    /** A replay that came in a link. The link stays in the address bar, where it can be copied again. */
    record Link(@Override String ownFragment, Replay replay) implements ReplaySource {}

    /** A replay that the community server has under this id. A reload fetches it again. */
    record Served(String id, Replay replay) implements ReplaySource {
        @Override
        public String ownFragment() {
            return "#/game/" + id;
        }
    }

    /** A game that the bot plays while it is watched. */
    record Bot(BotOrder order) implements ReplaySource {
        @Override
        public List<String> arguments() {
            return List.of("bot");
        }

        @Override
        public JsonObject state() {
            return Json.object().add("bot", order.write());
        }
    }
}
