package tromi.play.share;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tromi.rules.json.Ascii;
import tromi.rules.json.PlainText;

/** What a file or a pasted text is meant to be. It may yet be damaged, so this looks for marks and parses nothing. */
public enum FileType {
    // A kind comes before those that it can hold.
    BACKUP("\"tromi-backup\"", "\"documents\":"),
    LEADERBOARD("\"tromi-leaderboard\""),
    DRILL("\"tromi-drill\"", "\"aim\":"),
    MATCH("\"tromi-match\"", "\"firstto\":"),
    REPLAY("\"tromi-replay\"", "\"seedfrom\":"),
    SCENARIO("\"inputs\":"),
    // Only a version is required in a mode or a theme, so they are known by their other keys too.
    THEME("\"tromi-theme\"", "\"backdrop\":", "\"blocks\":", "\"opacity\":", "\"guides\":", "\"outline\":", "\":\"#"),
    MODE("\"tromi-mode\"", "\"version\":", "\"field\":{", "\"pieces\":{"),
    REPLAY_LINK,
    MODE_LINK,
    DRILL_LINK,
    STREAM_LINK,
    FUMEN("115@", "110@", "115%40", "110%40"),
    CSV("date,time(utc),"),
    UNKNOWN;

    /** The marks are within so many characters of the start. */
    private static final int HEAD = 4000;

    /** What a person typed may look like any mark. */
    private static final Pattern OWN_WORDS = Pattern.compile("\"(name|description)\":\"[^\"]{0,200}\"");

    @SuppressWarnings("ImmutableEnumChecker") // List.of makes it so.
    private final List<String> marks;

    FileType(String... marks) {
        this.marks = List.of(marks);
    }

    public static FileType of(String text) {
        String head = text.substring(0, Math.min(HEAD, text.length()));
        if (LinkFormat.REPLAY.isLink(head) || LinkFormat.MODE.isLink(head)) {
            return LinkFormat.REPLAY.isLink(head) ? REPLAY_LINK : MODE_LINK;
        }
        if (LinkFormat.DRILL.isLink(head)) {
            return DRILL_LINK;
        }
        if (!LinkFormat.codesInStream(head).isEmpty()) {
            return STREAM_LINK;
        }
        String plain = OWN_WORDS
                .matcher(Ascii.normalize(PlainText.tidy(head)).replace(" ", ""))
                .replaceAll("");
        return Stream.of(values())
                .filter(type -> type.marks.stream().anyMatch(plain::contains))
                .findFirst()
                .orElse(UNKNOWN);
    }
}
