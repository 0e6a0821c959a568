package tromi.play.embed;

import com.eclipsesource.json.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import tromi.art.theme.BuiltInThemes;
import tromi.play.share.LinkFormat;
import tromi.player.Names;
import tromi.rules.Mode;
import tromi.rules.ModeFile;
import tromi.rules.Modes;
import tromi.rules.json.Ascii;
import tromi.rules.json.FormatException;
import tromi.rules.json.JsonReader;
import tromi.rules.json.PlainText;
import tromi.rules.scenario.Scenario;
import tromi.text.Message;
import tromi.text.Text;

/** What the page's address asks for. A value that cannot be used is reported, and the others still hold. */
public final class UrlOptions {
    /** In place of a seed: each game gets a random one. */
    public static final int NO_SEED = -1;

    private final Names names;
    private final Supplier<List<Mode>> savedModes;
    private Mode mode = Modes.TROMI;
    private String modeLink = "";
    private int seed = NO_SEED;
    private String name = "";
    private String theme = "";
    private String board = "";
    private String server = "";
    private boolean muted;
    private boolean autostart;
    private boolean compact;
    private boolean stream;
    private boolean transparent;
    private final List<String> problems = new ArrayList<>();

    public UrlOptions(Names names, Supplier<List<Mode>> savedModes) {
        this.savedModes = savedModes;
        this.names = names;
    }

    /** Takes in one decoded parameter. Hosts and trackers add their own, so an unknown one is no fault. */
    public void take(String key, String given) {
        String value = PlainText.tidy(given);
        try {
            switch (Ascii.normalize(key)) {
                case "muted" -> muted = flag("muted", value);
                case "autostart" -> autostart = flag("autostart", value);
                case "embed" -> compact = flag("embed", value);
                case "stream" -> stream = flag("stream", value);
                case "transparent" -> transparent = flag("transparent", value);
                case "mode" -> takeMode(value);
                case "seed" -> seed = value.isEmpty() ? seed : seedOf(value);
                case "name" -> name = value.isEmpty() ? name : nameOf(value);
                case "theme" -> theme = value.isEmpty() ? theme : themeOf(value.toLowerCase(Locale.ROOT));
                case "board" -> board = value;
                case "server" -> server = value;
                default -> {}
            }
        } catch (FormatException e) {
            problems.add(Text.of(e.problem()));
        }
    }

    public Mode mode() {
        return mode;
    }

    /** A link to the mode, or empty. Only a browser can unpack it, and then calls {@link #setMode}. */
    public String modeLink() {
        return modeLink;
    }

    /** The address of a community server, or empty. */
    public String server() {
        return server;
    }

    public void setMode(Mode unpacked) {
        mode = unpacked;
    }

    public void addProblem(String sentence) {
        problems.add(sentence);
    }

    public int seed() {
        return seed;
    }

    /** Empty if none is given, as are the theme and the board. */
    public String name() {
        return name;
    }

    public String theme() {
        return theme;
    }

    public String board() {
        return board;
    }

    public boolean isMuted() {
        return muted;
    }

    public boolean startsAtOnce() {
        return autostart;
    }

    /** Whether replays open in the view for streams. */
    public boolean isForStream() {
        return stream;
    }

    /** Whether that view starts with no background. */
    public boolean isTransparent() {
        return transparent;
    }

    public boolean isCompact() {
        return compact;
    }

    /** Whether the game on offer is any but the usual one. */
    public boolean namesAGame() {
        return !mode.graded() || seed != NO_SEED;
    }

    /** A sentence for each value that was ignored. */
    public String ignored() {
        return problems.isEmpty() ? "" : Text.of("url.ignored", "problems", String.join(" ", problems));
    }

    /** From digits alone. */
    static int seedOf(String text) {
        if (!text.matches("[0-9]{1,18}") || Long.parseLong(text) > Integer.MAX_VALUE) {
            throw new FormatException(
                    Message.of("error.url.seed", "found", FormatException.quote(text), "most", Integer.MAX_VALUE));
        }
        return Integer.parseInt(text);
    }

    static boolean isModeLink(String text) {
        return LinkFormat.isCode(text) || LinkFormat.MODE.isLink(text);
    }

    /** From the id of a built-in mode or of one that is saved here, or from the text of a mode's file. */
    Mode modeOf(String text) {
        if (text.startsWith("{")) {
            return ModeFile.parse(text);
        }
        String id = Ascii.normalize(text);
        List<Mode> saved = Modes.withId(id) == null ? savedModes.get() : List.of();
        return saved.stream().filter(each -> each.id().equals(id)).findFirst().orElseGet(() -> {
            if (id.startsWith("custom-")) {
                throw new FormatException(Message.of("error.url.customMode", "found", FormatException.quote(text)));
            }
            return Scenario.modeIn(new JsonReader(Json.object().add("mode", text)));
        });
    }

    private void takeMode(String text) {
        if (isModeLink(text)) {
            modeLink = text;
        } else if (!text.isEmpty()) {
            mode = modeOf(text);
        }
    }

    private String nameOf(String text) {
        if (names.problemWith(text) != null) {
            throw new FormatException(
                    Message.of("error.url.name", "found", FormatException.quote(text), "most", Names.MAX_CHARACTERS));
        }
        return text;
    }

    private static String themeOf(String id) {
        if (BuiltInThemes.find(id) == null) {
            throw new FormatException(Message.of("error.url.theme", "found", FormatException.quote(id)));
        }
        return id;
    }

    /** A key with no value turns its flag on. */
    private static boolean flag(String key, String value) {
        boolean on = List.of("", "1", "true", "yes", "on").contains(value.toLowerCase(Locale.ROOT));
        if (!on && !List.of("0", "false", "no", "off").contains(value.toLowerCase(Locale.ROOT))) {
            throw new FormatException(Message.of("error.url.flag", "key", key, "found", FormatException.quote(value)));
        }
        return on;
    }
}
