package tromi.play.community;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tromi.player.Platform;

/** Finds a link code or a recovery code in what a player has typed or pasted. */
public final class TypedCode {
    /** What follows a server's address in a QR picture, before the code. */
    public static final String LINK = "#/link/";

    private static final int LINK_CODE = 8;
    private static final int RECOVERY_CODE = 20;
    private static final Pattern WRITTEN_RECOVERY_CODE = Pattern.compile("[0-9a-z]{4}(-[0-9a-z]{4}){4}");

    private TypedCode() {}

    /**
     * Its letters and digits, or nothing if there are too few or too many. It may be in any case, with any spacing, in a
     * link, or among the words of the saved file. The server reads O as 0, and I and L as 1.
     */
    public static String in(String typed, Platform platform) {
        String text = platform.fold(typed);
        Matcher written = WRITTEN_RECOVERY_CODE.matcher(text);
        if (written.find()) {
            text = written.group();
        } else if (text.contains(LINK)) {
            text = text.substring(text.indexOf(LINK) + LINK.length());
        }
        String code = text.replaceAll("[^0-9a-z]", "");
        return code.length() == LINK_CODE || code.length() == RECOVERY_CODE ? code : "";
    }
}
