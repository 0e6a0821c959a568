package tromi.server;

import java.security.SecureRandom;
import java.text.Normalizer;
import java.util.HexFormat;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Makes ids, tokens and codes that nobody can guess. */
public final class Secrets {
    private static final SecureRandom RANDOM = new SecureRandom();
    /** Crockford's Base32, which has no letters that are taken for digits. */
    private static final String ALPHABET = "0123456789abcdefghjkmnpqrstvwxyz";

    private static final int ID_LENGTH = 12;
    private static final int TOKEN_LENGTH = 52;
    private static final int GROUP = 4;

    private Secrets() {}

    public static String id() {
        return letters(ID_LENGTH);
    }

    public static String token() {
        return letters(TOKEN_LENGTH);
    }

    public static int seed() {
        return RANDOM.nextInt() >>> 1;
    }

    /** To be read and typed: such as {@code 7K2M-Q9XD}. */
    public static String code(int groups) {
        return Stream.generate(() -> letters(GROUP).toUpperCase(Locale.ROOT))
                .limit(groups)
                .collect(Collectors.joining("-"));
    }

    /** The same however a code was typed. */
    public static String hashOfCode(String typed) {
        return hash(Normalizer.normalize(typed, Normalizer.Form.NFKC)
                .toLowerCase(Locale.ROOT)
                .replaceAll("[^0-9a-z]", "")
                .replace('o', '0')
                .replaceAll("[il]", "1"));
    }

    public static String hash(String secret) {
        return HexFormat.of().formatHex(Sha256.of(secret));
    }

    private static String letters(int count) {
        StringBuilder letters = new StringBuilder();
        RANDOM.ints(count, 0, ALPHABET.length()).forEach(place -> letters.append(ALPHABET.charAt(place)));
        return letters.toString();
    }
}
