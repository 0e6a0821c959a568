package tromi.browser.dom;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.json.JSON;
import tromi.text.Catalogue;
import tromi.text.Formats;
import tromi.text.Language;

/** A language's catalogue, with the browser's {@code Intl} for plurals, numbers and dates. */
public final class BrowserLanguage implements Formats {
    private final String locale;

    /** By class and options. Making one is far slower than using it. */
    private final Map<String, IntlFormatter> formatters = new HashMap<>();

    private BrowserLanguage(String locale) {
        this.locale = locale;
    }

    /** The messages are null for English, which also stands in for any that they lack. */
    public static Catalogue catalogue(Language language, @Nullable JSObject messages) {
        JSObject english = JSON.parse(Page.element("messages").getTextContent());
        return new Catalogue(
                key -> {
                    String translated = messages == null ? null : patternIn(messages, key);
                    return translated == null ? patternIn(english, key) : translated;
                },
                new BrowserLanguage(messages == null ? "en-GB" : language.tag()));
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
        JsonObject options = Json.object().add("dateStyle", "medium");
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

    @JSBody(
            params = {"patterns", "key"},
            script = "return patterns[key] || null;")
    private static native @Nullable String patternIn(JSObject patterns, String key);

    private interface IntlFormatter extends JSObject {
        String select(double count);

        String format(double value);

        String format(String[] items);
    }
}
