package tromi.play.share;

import java.util.Base64;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tromi.learn.DrillFile;
import tromi.replay.ReplayFile;
import tromi.rules.ModeFile;
import tromi.rules.json.FileKind;
import tromi.rules.json.FormatException;
import tromi.rules.json.PlainText;
import tromi.text.Message;

/**
 * The text of a link that holds a whole file: a version, a full stop, and the deflated file in base64url.
 *
 * @param longest in characters of base64url
 */
public record LinkFormat(FileKind kind, int longest) {
    /** Ample for a mode with a hundred stages, all different. */
    public static final LinkFormat MODE = new LinkFormat(ModeFile.KIND, 8000);

    public static final LinkFormat REPLAY = new LinkFormat(ReplayFile.KIND, 100_000);

    public static final LinkFormat DRILL = new LinkFormat(DrillFile.KIND, 16_000);

    /** In a stream's link, this is followed by a slash and a code for each replay. */
    public static final String STREAM_MARK = "#/stream";

    private static final int VERSION = 1;

    private static final Pattern VERSION_PREFIX = Pattern.compile("([0-9]{1,6})\\.");
    private static final Pattern ESCAPE = Pattern.compile("%([0-9a-fA-F]{2})");

    public String mark() {
        return "#" + kind.noun() + "=";
    }

    /** The link's fragment, from its {@link #mark} on. */
    public String write(byte[] deflated) {
        String text = Base64.getUrlEncoder().withoutPadding().encodeToString(deflated);
        if (text.length() > longest) {
            throw tooLong();
        }
        return mark() + VERSION + "." + text;
    }

    /** Chat programs take a last hyphen or underscore for punctuation, and leave it out of the link. */
    public static boolean endsSafely(String link) {
        return !link.endsWith("-") && !link.endsWith("_");
    }

    /** The deflated file in a whole link, or in what follows its {@link #mark}, even after a trip through mail. */
    public byte[] read(String received) {
        if (received.length() > kind.mostBytes()) {
            throw tooLong();
        }
        String text = unwrapped(received);
        int mark = text.indexOf(mark());
        text = (mark < 0 ? text : text.substring(mark + mark().length())).replace("=", "");
        Matcher link = VERSION_PREFIX.matcher(text);
        int version = link.lookingAt() ? Integer.parseInt(link.group(1)) : 0;
        if (version > VERSION) {
            throw FormatException.fromNewerVersion(
                    Message.of("error.link.newer", "found", version, "version", VERSION));
        }
        // In a browser, a regex that repeats over a long text overflows the stack, so look for where the data ends.
        String data = version == 0 ? "" : text.substring(link.end()).split("[^A-Za-z0-9_-]", 2)[0];
        if (data.length() > longest) {
            throw tooLong();
        }
        if (data.isEmpty() || data.length() % 4 == 1) {
            throw damaged();
        }
        return Base64.getUrlDecoder().decode(data);
    }

    /** Whether pasted text is meant as a link, and not as the content of a file. */
    public boolean isLink(String pasted) {
        return linkText(pasted).contains(mark());
    }

    /** The code of each replay in a stream's link, even after a trip through mail. Any other text has none. */
    public static List<String> codesInStream(String pasted) {
        String text = linkText(pasted);
        int mark = text.indexOf(STREAM_MARK);
        return mark < 0
                ? List.of()
                : Stream.of(text.substring(mark).split("/"))
                        .filter(LinkFormat::isCode)
                        .toList();
    }

    /** Whether the text could be what follows a link's {@link #mark}. */
    public static boolean isCode(String text) {
        return VERSION_PREFIX.matcher(text).lookingAt();
    }

    public static FormatException damaged() {
        return new FormatException(Message.of("error.link.damaged"));
    }

    private FormatException tooLong() {
        return new FormatException(Message.of("error.link.tooLong", "kind", kind.noun(), "most", longest));
    }

    /** Empty for the content of a file, whose texts may hold links. */
    private static String linkText(String pasted) {
        return PlainText.tidy(pasted).startsWith("{") ? "" : unwrapped(pasted);
    }

    /** Without percent-encoding, and without what wrapping and quoting add: blanks of any kind, and quote marks. */
    private static String unwrapped(String received) {
        // URLDecoder would refuse a stray percent sign in the text around the link.
        String text = received.replace("%25", "%");
        return PlainText.unescape(text, ESCAPE).replaceAll("[^!-~]|[>|]", "");
    }
}
