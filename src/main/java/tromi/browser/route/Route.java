package tromi.browser.route;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tromi.play.GameSession;
import tromi.play.bot.BotOrder;
import tromi.play.share.LinkFormat;
import tromi.play.wizard.Step;
import tromi.rules.Mode;
import tromi.rules.ModeFile;
import tromi.rules.Modes;
import tromi.rules.json.JsonReader;

/** A place in the game: which screen, and what it is about. {@code Routes} gives each its name and its screen. */
public sealed interface Route {
    /** What follows the screen's name in the address. */
    default List<String> arguments() {
        return List.of();
    }

    /** What the history keeps beside the address. */
    default JsonObject state() {
        return Json.object();
    }

    /** The whole fragment, if it is not of the form {@code #/name/arguments}; otherwise empty. */
    default String ownFragment() {
        return "";
    }

    /** The game whose replay must be fetched before the screen can be shown, if there is one. */
    default @Nullable GameRef subject() {
        return null;
    }

    /** A screen of a community server. Such routes are declared beside their screens. */
    non-sealed interface OnServer extends Route {}

    /** A screen of Versus. */
    sealed interface Versus extends Route permits VersusRoute, OnlineRoute {}

    /** A screen beside the replay viewer. */
    sealed interface OfViewer extends Route permits ViewerRoute {}

    record Title() implements Route {}

    record ChoosePlayer() implements Route {}

    record Help() implements Route {}

    record ModeList() implements Route {}

    record Settings() implements Route {}

    record Controls() implements Route {}

    record Handling() implements Route {}

    record Touch() implements Route {}

    /** The file is a theme to import, or empty. */
    record Themes(String file) implements Route {
        public Themes() {
            this("");
        }
    }

    record Embed() implements Route {}

    record Offline() implements Route {}

    record Language() implements Route {}

    record Bot() implements Route {}

    record Lab() implements Route {}

    record Daily() implements Route {}

    record Learn() implements Route {}

    /** A screen about a drill, whose file travels with the route. */
    sealed interface WithDrill extends Route {
        String file();

        @Override
        default JsonObject state() {
            return Json.object().add("drill", file());
        }
    }

    /** The id is a lesson's or a trainer's. With none, the file holds the drill. */
    record Drill(String id, @Override String file) implements WithDrill {
        public Drill(String id) {
            this(id, "");
        }

        @Override
        public List<String> arguments() {
            return List.of(id);
        }
    }

    record ShareDrill(@Override String file) implements WithDrill {}

    /** With a game to make puzzles of, or without. */
    record Puzzles(@Nullable GameRef game) implements Route {
        public static Puzzles read(Address address) {
            return new Puzzles(address.argument(0).isEmpty() ? null : GameRef.read(address));
        }

        @Override
        public List<String> arguments() {
            return game == null ? List.of() : game.arguments();
        }

        @Override
        public JsonObject state() {
            return game == null ? Json.object() : game.state();
        }
    }

    /** Practice from a fumen. The text is the one that is open, or empty. */
    record Fumen(String text) implements Route {
        public Fumen() {
            this("");
        }

        public static Fumen read(Address address) {
            return new Fumen(address.state().getString("text", ""));
        }

        @Override
        public JsonObject state() {
            return Json.object().add("text", text);
        }
    }

    /** An address that names no screen, or that cannot be read. */
    record Unknown(@Override String ownFragment) implements Route {}

    /** A game that has not ended. */
    sealed interface InGame extends Route {
        String gameId();

        @Override
        default List<String> arguments() {
            return List.of(gameId());
        }
    }

    record Play(@Override String gameId) implements InGame {}

    /** A game that is in no save, such as a guest's, travels with its route. */
    record Pause(GameRef game, GameSession.Origin origin) implements InGame {
        public Pause(String gameId) {
            this(GameRef.stored(gameId), GameSession.Origin.MENU);
        }

        public static Pause read(Address address) {
            return new Pause(GameRef.read(address), address.origin());
        }

        @Override
        public String gameId() {
            return game.id();
        }

        @Override
        public JsonObject state() {
            return game.state().add("origin", origin.name());
        }
    }

    /** A screen about a game that has a replay. */
    sealed interface AboutGame extends Route {
        GameRef game();

        @Override
        default GameRef subject() {
            return game();
        }

        @Override
        default List<String> arguments() {
            return game().arguments();
        }

        @Override
        default JsonObject state() {
            return game().state();
        }
    }

    /**
     * A game that has ended.
     *
     * @param origin how the game was started, which its replay does not say
     * @param inheritedFrames how much of it the player took over
     * @param rival empty unless it was a race
     * @param raceResult empty unless it was a race whose winner is known
     */
    record Results(
            @Override GameRef game, GameSession.Origin origin, int inheritedFrames, JsonObject rival, String raceResult)
            implements AboutGame {
        public Results(String gameId) {
            this(GameRef.stored(gameId), GameSession.Origin.MENU, 0, Json.object(), "");
        }

        public Results withRaceResult(String result) {
            return new Results(game, origin, inheritedFrames, rival, result);
        }

        @Override
        public JsonObject state() {
            return ResultsAddress.stateOf(this);
        }
    }

    record Review(@Override GameRef game) implements AboutGame {}

    /** The game as a fumen, with the position after so many frames. */
    record FumenExport(@Override GameRef game, int frame) implements AboutGame {
        public static FumenExport read(Address address) {
            return new FumenExport(GameRef.read(address), address.state().getInt("frame", 0));
        }

        @Override
        public JsonObject state() {
            return game.state().add("frame", frame);
        }
    }

    record Watch(ReplaySource source) implements Route {
        public static Watch read(Address address) {
            JsonReader state = new JsonReader(address.state());
            return new Watch(
                    state.has("bot")
                            ? new ReplaySource.Bot(BotOrder.read(state.object("bot")))
                            : GameRef.read(address));
        }

        @Override
        public @Nullable GameRef subject() {
            return source instanceof GameRef game ? game : null;
        }

        @Override
        public List<String> arguments() {
            return source.arguments();
        }

        @Override
        public JsonObject state() {
            return source.state();
        }

        @Override
        public String ownFragment() {
            return source.ownFragment();
        }
    }

    /** Asks for a replay or another file, after trying this text if it is not empty: a file's content, or a link. */
    record OpenFile(String text) implements Route {
        public static final List<String> LINKS = List.of(LinkFormat.REPLAY.mark(), LinkFormat.DRILL.mark());

        @Override
        public String ownFragment() {
            return LINKS.stream().anyMatch(text::startsWith) ? text : "";
        }
    }

    /**
     * The mode wizard.
     *
     * @param modeId of a built-in mode to start from, or of a saved one to edit
     * @param ownFragment a link to a mode, from {@code #mode=} on
     * @param mode one that is not saved: on offer, or with a step, in the editor
     * @param step the editor is already open at this step, so it shows any unsaved draft without asking
     */
    record Wizard(
            String modeId,
            @Override String ownFragment,
            @Nullable Mode mode,
            @Nullable Step step) implements Route {
        public static final String LINK = "#mode=";

        /** The list of modes to start from. */
        public static final Wizard START = new Wizard("", "");

        public Wizard(String modeId, String ownFragment) {
            this(modeId, ownFragment, null, null);
        }

        public static Wizard offering(Mode mode) {
            return new Wizard("", "", mode, null);
        }

        public static Wizard editor(Mode mode, @Nullable String savedId, Step step) {
            return savedId == null ? new Wizard("", "", mode, step) : new Wizard(savedId, "", null, step);
        }

        @Override
        public List<String> arguments() {
            return List.of(modeId);
        }

        @Override
        public JsonObject state() {
            return WizardAddress.stateOf(this);
        }
    }

    /** A screen about a mode, which travels with the route in case it is not built in. */
    sealed interface AboutMode extends Route {
        Mode mode();

        static Mode modeIn(Address address) {
            Mode builtIn = Modes.withId(address.argument(0));
            return builtIn != null ? builtIn : ModeFile.read(new JsonReader(address.state()));
        }

        @Override
        default List<String> arguments() {
            return List.of(mode().id());
        }

        @Override
        default JsonObject state() {
            return ModeFile.writeShort(mode());
        }
    }

    /** The rules of a mode, in words. */
    record Guide(@Override Mode mode) implements AboutMode {}

    /** The levels to practise a mode from. */
    record Practice(@Override Mode mode) implements AboutMode {}

    /** The tab is {@code profile}, {@code backup}, or empty for the best games. A backup's text is to be imported. */
    record Records(String tab, String backup) implements Route {
        public Records(String tab) {
            this(tab, "");
        }

        @Override
        public List<String> arguments() {
            return List.of(tab);
        }
    }

    /**
     * A shared leaderboard, opened at the daily challenge or with a game to submit, or neither.
     *
     * @param board its address, which may have been typed; empty for the one that the page would show anyway
     * @param file the text of a board's file, to show in its place; or empty
     */
    record Leaderboard(boolean daily, @Nullable GameRef submitted, String board, String file) implements Route {
        private static final String DAILY = "daily";

        public Leaderboard(boolean daily, @Nullable GameRef submitted) {
            this(daily, submitted, "", "");
        }

        public static Leaderboard ofFile(String text) {
            return new Leaderboard(false, null, "", text);
        }

        public static Leaderboard read(Address address) {
            boolean daily = address.argument(0).equals(DAILY);
            GameRef submitted = daily || address.argument(0).isEmpty() ? null : GameRef.read(address);
            return new Leaderboard(daily, submitted, address.state().getString("board", ""), "");
        }

        @Override
        public @Nullable GameRef subject() {
            return submitted;
        }

        @Override
        public List<String> arguments() {
            return submitted != null ? submitted.arguments() : List.of(daily ? DAILY : "");
        }

        @Override
        public JsonObject state() {
            return (submitted != null ? submitted.state() : Json.object()).add("board", board);
        }
    }

    /** A file's text, to copy in a frame that may block downloads. A frame keeps its history in memory. */
    record FileText(String name, String text) implements Route {}
}
