package tromi.text;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Puts messages, numbers and dates into the words of the program's language, which is chosen once, at the start. */
public final class Text {
    private static @Nullable Catalogue catalogue;
    private static char decimalMark;

    private Text() {}

    public static void use(Catalogue chosen) {
        catalogue = chosen;
        decimalMark = decimal(0, 1).charAt(1);
    }

    /** For example, {@code Text.of("unit.lines", "count", 4)}. */
    public static String of(String key, Object... namesAndValues) {
        return of(Message.of(key, namesAndValues));
    }

    public static String of(Message message) {
        return catalogue().format(message);
    }

    public static String number(double value) {
        return decimal(value, 0);
    }

    public static String decimal(double value, int decimals) {
        return catalogue().formats().number(value, decimals);
    }

    public static char decimalMark() {
        return decimalMark;
    }

    public static String percent(double share, int decimals) {
        return catalogue().formats().percent(share, decimals);
    }

    public static String date(long millis, Formats.DateStyle style) {
        return catalogue().words().apply(catalogue().formats().date((double) millis, style));
    }

    public static String list(List<String> items) {
        return catalogue().formats().list(items);
    }

    private static Catalogue catalogue() {
        return Objects.requireNonNull(catalogue, "No language has been chosen");
    }
}
