package tromi.versus.room;

import java.util.Locale;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;
import tromi.rules.json.Ascii;

/** A room's id, which is short enough to read out. */
public final class RoomCode {
    public static final int LENGTH = 6;
    /** The server makes up the id of a quick match's room, and nobody types it. */
    private static final int QUICK_MATCH_LENGTH = 12;
    /** Crockford's Base32, which has no letters that are taken for digits. */
    private static final String ALPHABET = "0123456789abcdefghjkmnpqrstvwxyz";

    private RoomCode() {}

    public static String random(IntSupplier entropy) {
        StringBuilder code = new StringBuilder();
        while (code.length() < LENGTH) {
            code.append(ALPHABET.charAt((entropy.getAsInt() >>> 1) % ALPHABET.length()));
        }
        return code.toString();
    }

    /** The id in a typed code or a pasted link; null if there is none. */
    public static @Nullable String in(String typed) {
        String text = Ascii.normalize(typed);
        int link = text.lastIndexOf("room/");
        String code = (link < 0 ? text : text.substring(link + "room/".length()).replaceAll("[/?#].*", ""))
                .replaceAll("[^0-9a-z]", "")
                .replace('o', '0')
                .replaceAll("[il]", "1");
        return (code.length() == LENGTH || isOfQuickMatch(code)) && code.indexOf('u') < 0 ? code : null;
    }

    public static boolean isOfQuickMatch(String id) {
        return id.length() == QUICK_MATCH_LENGTH;
    }

    /** Such as {@code 7K2-MQ9}. */
    public static String shown(String id) {
        int half = id.length() / 2;
        return (id.substring(0, half) + "-" + id.substring(half)).toUpperCase(Locale.ROOT);
    }
}
