package tromi.text;

import java.util.List;

/** How a language writes numbers, dates and lists. The browser has {@code Intl} for this, and the JVM its own. */
public interface Formats {
    /** The CLDR category of a count, such as {@code one} or {@code other}. */
    String pluralCategory(double count);

    /** The same for a place in an order, such as {@code two} for 2nd and 22nd. */
    String ordinalCategory(int place);

    /** With grouped digits, rounded to exactly so many decimals. */
    String number(double value, int decimals);

    /** A share of 1 is 100%. */
    String percent(double share, int decimals);

    /** Times are in milliseconds since 1970. */
    String date(double millis, DateStyle style);

    /** In its shortest form: in English with commas, and no "and". */
    String list(List<String> items);

    /** How much of a time is shown, and in which zone. */
    enum DateStyle {
        LOCAL_DAY,
        LOCAL_MINUTE,
        UTC_DAY,
        UTC_MINUTE
    }
}
