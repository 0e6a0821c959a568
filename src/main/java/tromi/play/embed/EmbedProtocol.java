package tromi.play.embed;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tromi.engine.Game;
import tromi.play.GameSession;
import tromi.replay.Replay;
import tromi.replay.ReplayFile;
import tromi.rules.Mode;
import tromi.rules.ModeFile;
import tromi.rules.json.FormatException;
import tromi.rules.json.JsonReader;
import tromi.rules.scenario.Simulation;

/** The messages between the game and the page that embeds it, each as the text of a JSON object. */
public final class EmbedProtocol {
    /** The release, as in {@code pom.xml}. */
    static final String VERSION = "1.0.0";

    private static final String TROMI = "tromi";
    private static final int LONGEST_MESSAGE = 10_000;

    /** What the embedding page may do to the game. */
    public interface Commands {
        /** The latest game as it stands now, until it is put away. */
        @Nullable
        GameSession session();

        /** The seed may be {@link UrlOptions#NO_SEED}. */
        void start(Mode mode, int seed);

        /** Gives the file in a link to a mode, a moment later. A link or a file that is refused is ignored. */
        void openModeLink(String link, Consumer<String> onFile);

        void setPaused(boolean paused);

        /** Whether the game is paused, or waits for the keyboard. */
        boolean isPaused();

        /** For this visit alone. */
        void setMuted(boolean muted);
    }

    private final UrlOptions urlOptions;
    private final Commands commands;
    private final Consumer<String> post;

    public EmbedProtocol(UrlOptions urlOptions, Commands commands, Consumer<String> post) {
        this.urlOptions = urlOptions;
        this.commands = commands;
        this.post = post;
    }

    public void onReady() {
        post("ready", Json.object().add("version", VERSION));
    }

    public void onStart(GameSession session) {
        post("start", Json.object().add("mode", session.mode().id()));
    }

    /** The time is the clock's, in milliseconds since 1970. */
    public void onGameOver(GameSession session, long now) {
        Game game = session.game();
        Replay replay = session.replay(now);
        String grade = session.hasOutcome()
                ? session.outcome().verdict().after().grade().englishName()
                : null;
        post(
                "gameover",
                Json.object()
                        .add("mode", session.mode().id())
                        .add("name", session.name())
                        .add("score", game.score())
                        .add("lines", game.lines())
                        .add("frames", game.frames())
                        .add("grade", grade)
                        .add(
                                "replay",
                                replay == null ? null : ReplayFile.write(replay).toString()));
    }

    /** The page has failed, and any game has been stopped with no result. */
    public void onFault(String message) {
        post("fault", Json.object().add("message", message));
    }

    /** Obeys a message from the embedding page, or ignores the whole of it. */
    public void onMessage(String text) {
        try {
            if (text.length() <= LONGEST_MESSAGE) {
                execute(new JsonReader(JsonReader.parse(text)));
            }
        } catch (FormatException malformed) {
            // Pages send their frames all sorts of things that are meant for others.
        }
    }

    private void execute(JsonReader message) {
        if (!message.text("target").equals(TROMI)) {
            return;
        }
        switch (message.text("type")) {
            case "start" -> start(message);
            case "pause" -> commands.setPaused(true);
            case "resume" -> commands.setPaused(false);
            case "mute" -> commands.setMuted(true);
            case "unmute" -> commands.setMuted(false);
            case "state" -> postState();
            default -> {}
        }
    }

    private void start(JsonReader message) {
        int seed = message.isText("seed")
                ? UrlOptions.seedOf(message.text("seed").trim())
                : message.count("seed", Integer.MAX_VALUE, urlOptions.seed());
        if (!message.has("mode")) {
            start(urlOptions.mode(), seed);
        } else if (message.isObject("mode")) {
            start(ModeFile.read(message.object("mode")), seed);
        } else if (UrlOptions.isModeLink(message.text("mode"))) {
            commands.openModeLink(message.text("mode"), file -> start(ModeFile.parse(file), seed));
        } else {
            start(urlOptions.modeOf(message.text("mode")), seed);
        }
    }

    private void start(Mode mode, int seed) {
        GameSession session = commands.session();
        if (session == null || !session.isGraded() || session.game().isOver()) {
            commands.start(mode, seed);
        }
    }

    /** With no game, it is the state of one that has yet to begin. */
    private void postState() {
        GameSession session = commands.session();
        Mode mode = session == null ? urlOptions.mode() : session.mode();
        post(
                "state",
                Simulation.result(session == null ? mode.newGame(0) : session.game())
                        .add("mode", mode.id())
                        .add("paused", commands.isPaused()));
    }

    private void post(String type, JsonObject members) {
        post.accept(members.add("source", TROMI).add("type", type).toString());
    }
}
