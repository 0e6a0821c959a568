package tromi.browser.dom;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.json.JSON;
import tromi.text.Formats;

/** Plurals, numbers, dates and lists, by the browser's {@code Intl}. */
public final class IntlFormats implements Formats {
    /** Tables have room for “28 Sept 2026”, but not for “28 de set. de 2026”. */
    private static final int LONGEST_DATE = 14;

    private final String locale;

    /** By class and options. Making one is far slower than using it. */
    private final Map<String, IntlFormatter> formatters = new HashMap<>();

    public IntlFormats(String locale) {
        this.locale = locale;
    }

    @Override
    public String pluralCategory(double count) {
        return formatter("PluralRules", "{}").select(count);
    }

    @Override
    public String ordinalCategory(int place) {
        return formatter("PluralRules", "{\"type\":\"ordinal\"}").select(place);
    }

    @Override
    public String number(double value, int decimals) {
        return numberFormat("decimal", decimals).format(value);
    }

    @Override
    public String percent(double share, int decimals) {
        return numberFormat("percent", decimals).format(share);
    }

    @Override
    public String date(double millis, DateStyle style) {
        boolean roomForMonth = formatter("DateTimeFormat", "{\"dateStyle\":\"medium\"}")
                        .format(0)
                        .length()
                <= LONGEST_DATE;
        JsonObject options = Json.object().add("dateStyle", roomForMonth ? "medium" : "short");
        switch (style) {
            case LOCAL_MINUTE -> options.add("timeStyle", "short");
            case UTC_DAY -> options.add("timeZone", "UTC");
            case UTC_MINUTE -> options.add("timeZone", "UTC").add("timeStyle", "short");
            case LOCAL_DAY -> {}
        }
        return formatter("DateTimeFormat", options.toString()).format(millis);
    }

    @Override
    public String list(List<String> items) {
        return formatter("ListFormat", "{\"style\":\"narrow\"}").format(items.toArray(new String[0]));
    }

    private IntlFormatter numberFormat(String style, int decimals) {
        return formatter(
                "NumberFormat",
                "{\"style\":\"" + style + "\",\"minimumFractionDigits\":" + decimals + ",\"maximumFractionDigits\":"
                        + decimals + "}");
    }

    private IntlFormatter formatter(String type, String options) {
        return formatters.computeIfAbsent(type + options, key -> create(type, locale, JSON.parse(options)));
    }

    @JSBody(
            params = {"type", "locale", "options"},
            script = "return new Intl[type](locale, options);")
    private static native IntlFormatter create(String type, String locale, JSObject options);

    private interface IntlFormatter extends JSObject {
        String select(double count);

        String format(double value);

        String format(String[] items);
    }
}
