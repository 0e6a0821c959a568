package tromi.server;

import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;

/** Names for texts that strangers wrote: unlike with a {@code Fingerprint}, nobody can make two of them collide. */
public final class Sha256 {
    public static final int NAME_LENGTH = 32;

    private Sha256() {}

    public static byte[] of(String text) {
        try {
            return MessageDigest.getInstance("SHA-256").digest(text.getBytes(StandardCharsets.UTF_8));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every JVM has SHA-256", e);
        }
    }

    /** The first half, in hexadecimal. */
    public static String nameOf(String text) {
        return HexFormat.of().formatHex(of(text), 0, NAME_LENGTH / 2);
    }
}
