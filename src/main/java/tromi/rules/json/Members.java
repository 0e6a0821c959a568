package tromi.rules.json;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import com.eclipsesource.json.JsonValue;
import com.eclipsesource.json.ParseException;
import java.util.ArrayList;
import java.util.List;

/** Reads a JSON object's members by type, with messages that name the key. A null is the same as no member. */
public final class Members {
    private static final String BYTE_ORDER_MARK = "\uFEFF";

    private final JsonObject object;

    public Members(JsonValue value) {
        if (!value.isObject()) {
            throw new FormatException("expected a JSON object, in { and }");
        }
        object = value.asObject();
    }

    public static JsonValue parse(String text) {
        try {
            return Json.parse(text.startsWith(BYTE_ORDER_MARK) ? text.substring(1) : text);
        } catch (ParseException e) {
            throw new FormatException("not valid JSON: " + e.getMessage());
        }
    }

    public boolean has(String key) {
        return !get(key).isNull();
    }

    public String text(String key) {
        JsonValue value = get(key);
        if (!value.isString()) {
            throw mustBe(key, "text, in quotes");
        }
        return value.asString();
    }

    public String text(String key, String fallback) {
        return has(key) ? text(key) : fallback;
    }

    public boolean flag(String key) {
        JsonValue value = get(key);
        if (!value.isBoolean()) {
            throw mustBe(key, "true or false");
        }
        return value.asBoolean();
    }

    public long wholeNumber(String key, long least, long most) {
        JsonValue value = get(key);
        String wanted = "a whole number from " + least + " to " + most;
        if (!value.isNumber()) {
            throw mustBe(key, wanted);
        }
        long number;
        try {
            number = Long.parseLong(withoutZeroFraction(value.toString()));
        } catch (NumberFormatException e) {
            throw mustBe(key, wanted);
        }
        if (number < least || number > most) {
            throw mustBe(key, wanted);
        }
        return number;
    }

    /** A whole number from 0 to {@code most}. */
    public int count(String key, int most) {
        return (int) wholeNumber(key, 0, most);
    }

    public int count(String key, int most, int fallback) {
        return has(key) ? count(key, most) : fallback;
    }

    /** An object within this one; empty if the member is missing. */
    public Members object(String key) {
        return new Members(has(key) ? get(key) : Json.object());
    }

    /** A list of texts; empty if the member is missing. */
    public List<String> texts(String key) {
        List<String> texts = new ArrayList<>();
        JsonValue list = has(key) ? get(key) : Json.array();
        if (!list.isArray()) {
            throw mustBe(key, "a list, in [ and ]");
        }
        for (JsonValue item : list.asArray()) {
            if (!item.isString()) {
                throw mustBe(key, "a list of texts, each in quotes");
            }
            texts.add(item.asString());
        }
        return texts;
    }

    /** People type "Mode" or "mode " for "mode"; ignoring that as an unknown key would silently play another game. */
    private JsonValue get(String key) {
        JsonValue found = null;
        for (JsonObject.Member member : object) {
            if (Ascii.lower(member.getName().trim()).equals(Ascii.lower(key))) {
                if (found != null) {
                    throw new FormatException("\"" + key + "\" is given twice");
                }
                found = member.getValue();
            }
        }
        return found == null ? Json.NULL : found;
    }

    /** Spreadsheets and scripts write 5 as 5.0. */
    private static String withoutZeroFraction(String number) {
        int end = number.length();
        while (end > 1 && number.charAt(end - 1) == '0') {
            end--;
        }
        return number.charAt(end - 1) == '.' ? number.substring(0, end - 1) : number;
    }

    private static FormatException mustBe(String key, String wanted) {
        return new FormatException("\"" + key + "\" must be " + wanted);
    }
}
