package tromi.leaderboard;

/** Days since 1 January 1970 as dates. {@code java.time} would add 67 KB to the download. */
public final class Dates {
    /** 31 December 9999. */
    static final int LAST_DAY = 2_932_896;

    private static final String MONTHS = "JanFebMarAprMayJunJulAugSepOctNovDec";

    private Dates() {}

    /** 2026-12-25, by Howard Hinnant's {@code civil_from_days}, whose years begin in March and eras last 400 years. */
    public static String iso(int day) {
        int shifted = day + 719_468;
        int ofEra = shifted % 146_097;
        int yearOfEra = (ofEra - ofEra / 1460 + ofEra / 36_524 - ofEra / 146_096) / 365;
        int ofYear = ofEra - (365 * yearOfEra + yearOfEra / 4 - yearOfEra / 100);
        int fromMarch = (5 * ofYear + 2) / 153;
        int month = (fromMarch + 2) % 12 + 1;
        int year = shifted / 146_097 * 400 + yearOfEra + (month <= 2 ? 1 : 0);
        return year + "-" + twoDigits(month) + "-" + twoDigits(ofYear - (153 * fromMarch + 2) / 5 + 1);
    }

    /** 25 Dec 2026 */
    public static String words(int day) {
        String iso = iso(day);
        return words(
                Integer.parseInt(iso.substring(0, 4)),
                Integer.parseInt(iso.substring(5, 7)),
                Integer.parseInt(iso.substring(8)));
    }

    /** January is 1. */
    public static String words(int year, int month, int dayOfMonth) {
        return dayOfMonth + " " + MONTHS.substring(3 * month - 3, 3 * month) + " " + year;
    }

    /** The day that {@link #iso} writes so, or −1. Such dates sort as text, so it is found by halving. */
    static int parse(String iso) {
        int low = 0;
        int high = LAST_DAY;
        while (low < high) {
            int middle = (low + high) / 2;
            if (iso(middle).compareTo(iso) < 0) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return iso(low).equals(iso) ? low : -1;
    }

    public static String twoDigits(int number) {
        return (number < 10 ? "0" : "") + number;
    }
}
