package tromi.cli;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.math.RoundingMode;
import java.nio.charset.StandardCharsets;
import java.text.NumberFormat;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import tromi.text.Catalogue;
import tromi.text.Formats;

/** The English catalogue on the JVM, with the formats that the page gets from {@code Intl}. */
public final class JvmEnglish implements Formats {
    private JvmEnglish() {}

    public static Catalogue catalogue() {
        JsonObject patterns = patterns();
        return new Catalogue(key -> patterns.getString(key, null), new JvmEnglish());
    }

    public static JsonObject patterns() {
        try (InputStream file = Catalogue.class.getResourceAsStream("en.json")) {
            return Json.parse(new String(file.readAllBytes(), StandardCharsets.UTF_8))
                    .asObject();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public String pluralCategory(double count) {
        return Math.abs(count) == 1 ? "one" : "other";
    }

    @Override
    public String ordinalCategory(int place) {
        int last = place % 100 / 10 == 1 ? 0 : place % 10;
        return last > 3 ? "other" : List.of("other", "one", "two", "few").get(last);
    }

    @Override
    public String number(double value, int decimals) {
        return format(NumberFormat.getNumberInstance(Locale.UK), value, decimals);
    }

    @Override
    public String percent(double share, int decimals) {
        return format(NumberFormat.getPercentInstance(Locale.UK), share, decimals);
    }

    @Override
    public String date(double millis, DateStyle style) {
        boolean minutes = style == DateStyle.LOCAL_MINUTE || style == DateStyle.UTC_MINUTE;
        boolean utc = style == DateStyle.UTC_DAY || style == DateStyle.UTC_MINUTE;
        return DateTimeFormatter.ofPattern(minutes ? "d MMM y, HH:mm" : "d MMM y", Locale.UK)
                .withZone(utc ? ZoneOffset.UTC : ZoneId.systemDefault())
                .format(Instant.ofEpochMilli((long) millis));
    }

    @Override
    public String list(List<String> items) {
        return String.join(", ", items);
    }

    private static String format(NumberFormat format, double value, int decimals) {
        format.setMinimumFractionDigits(decimals);
        format.setMaximumFractionDigits(decimals);
        format.setRoundingMode(RoundingMode.HALF_UP);
        return format.format(value);
    }
}
