package tromi.server;

import java.security.SecureRandom;
import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Pattern;
import tromi.player.Platform;

/** The JVM's clock and Unicode, so that the commands and the server know a name as the page does. */
public class JvmPlatform implements Platform {
    private static final Pattern CHARACTER = Pattern.compile("\\X");

    private final SecureRandom random = new SecureRandom();

    @Override
    public long now() {
        return System.currentTimeMillis();
    }

    @Override
    public int entropy() {
        return random.nextInt();
    }

    @Override
    public String fold(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFKC)
                .toLowerCase(Locale.ROOT)
                .toUpperCase(Locale.ROOT)
                .toLowerCase(Locale.ROOT);
    }

    @Override
    public int countCharacters(String text) {
        return (int) CHARACTER.matcher(text).results().count();
    }
}
