package tromi.rules.json;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonArray;
import com.eclipsesource.json.JsonObject;
import com.eclipsesource.json.JsonValue;
import com.eclipsesource.json.ParseException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import tromi.text.Message;

/**
 * Reads a JSON object's members by type, with messages that name the key. A null is the same as no member, as saves and
 * messages need, unless {@link #allowOnly} or {@link #refuseNulls} is called.
 */
public final class JsonReader {
    private static final String BYTE_ORDER_MARK = "\uFEFF";

    private final JsonObject object;
    /** The object's keys as they are compared: trimmed, in lower case. */
    private final String[] plainKeys;
    /** The keys that lead here, for messages: empty, or such as {@code field.}. */
    private final String path;

    public JsonReader(JsonValue value) {
        this(value, "");
    }

    private JsonReader(JsonValue value, String path) {
        if (!value.isObject()) {
            throw new FormatException(Message.of("error.json.notObject"));
        }
        object = value.asObject();
        this.path = path;
        List<String> names = object.names();
        plainKeys = new String[names.size()];
        Arrays.setAll(plainKeys, place -> Ascii.normalize(names.get(place)));
    }

    public static JsonValue parse(String text) {
        String json = withoutByteOrderMark(text);
        try {
            return Json.parse(json);
        } catch (ParseException e) {
            throw JsonSyntax.problemIn(json, e);
        }
    }

    static String withoutByteOrderMark(String text) {
        return text.startsWith(BYTE_ORDER_MARK) ? text.substring(1) : text;
    }

    /** The object itself, for one whose keys are data. Not to be changed. */
    public JsonObject json() {
        return object;
    }

    public boolean has(String key) {
        return !get(key).isNull();
    }

    public boolean isObject(String key) {
        return get(key).isObject();
    }

    public boolean isText(String key) {
        return get(key).isString();
    }

    public String text(String key) {
        JsonValue value = get(key);
        if (!value.isString()) {
            throw invalid(key, Message.of("error.json.text"));
        }
        return value.asString();
    }

    public String text(String key, String fallback) {
        return has(key) ? text(key) : fallback;
    }

    public boolean flag(String key) {
        JsonValue value = get(key);
        if (!value.isBoolean()) {
            throw invalid(key, value.isString() ? Message.of("error.json.quotedFlag") : Message.of("error.json.flag"));
        }
        return value.asBoolean();
    }

    public boolean flag(String key, boolean fallback) {
        return has(key) ? flag(key) : fallback;
    }

    /** The place among these ids of the one that the member names. */
    public int choice(String key, List<String> ids) {
        int place = isText(key) ? ids.indexOf(Ascii.normalize(text(key))) : -1;
        if (place < 0) {
            throw invalid(key, Message.of("error.json.choice", "choices", quoted(ids)));
        }
        return place;
    }

    public <E extends Enum<E>> E constant(String key, List<E> constants) {
        return constants.get(choice(key, idsOf(constants)));
    }

    /** Those of these that a list names; none if the member is missing. */
    public <E extends Enum<E>> List<E> constants(String key, List<E> constants) {
        List<String> ids = idsOf(constants);
        List<E> named = new ArrayList<>();
        for (String text : texts(key)) {
            int place = ids.indexOf(Ascii.normalize(text));
            if (place < 0) {
                throw invalid(key, Message.of("error.json.choices", "choices", quoted(ids)));
            }
            named.add(constants.get(place));
        }
        return named;
    }

    private static <E extends Enum<E>> List<String> idsOf(List<E> constants) {
        return constants.stream().map(Ascii::idOf).toList();
    }

    private static List<String> quoted(List<String> ids) {
        return ids.stream().map(FormatException::quote).toList();
    }

    private String quoted(String key) {
        return "\"" + path + key + "\"";
    }

    public long wholeNumber(String key, long least, long most) {
        JsonValue value = get(key);
        double number = value.isNumber() ? Ascii.wholeValue(withoutZeroFraction(value.toString())) : Double.NaN;
        if (number >= least && number <= most) {
            return (long) number;
        }
        throw invalid(
                key,
                value.isString()
                        ? Message.of("error.json.quotedNumber", "least", least, "most", most)
                        : Message.of("error.json.number", "least", least, "most", most));
    }

    /** As it is written; empty if the member is not a number. */
    String numberText(String key) {
        return get(key).isNumber() ? get(key).toString() : "";
    }

    public int integer(String key) {
        return (int) wholeNumber(key, Integer.MIN_VALUE, Integer.MAX_VALUE);
    }

    /** A whole number from 0 to {@code most}. */
    public int count(String key, int most) {
        return (int) wholeNumber(key, 0, most);
    }

    public int count(String key, int most, int fallback) {
        return has(key) ? count(key, most) : fallback;
    }

    /** An object within this one; empty if the member is missing. */
    public JsonReader object(String key) {
        if (has(key) && !get(key).isObject()) {
            throw invalid(key, Message.of("error.json.object"));
        }
        return new JsonReader(has(key) ? get(key) : Json.object(), path + key + ".");
    }

    /** A list of objects; empty if the member is missing. Messages count them from 1. */
    public List<JsonReader> objects(String key) {
        List<JsonReader> objects = new ArrayList<>();
        for (JsonValue item : list(key)) {
            if (!item.isObject()) {
                throw invalid(key, Message.of("error.json.objects"));
            }
            objects.add(new JsonReader(item, path + key + "." + (objects.size() + 1) + "."));
        }
        return objects;
    }

    /** Refuses any other key and any null, where ignoring one would silently change the meaning. */
    public void allowOnly(List<String> keys) {
        List<String> known = keys.stream().map(Ascii::normalize).toList();
        for (String name : object.names()) {
            if (!known.contains(Ascii.normalize(name))) {
                throw new FormatException(
                        Message.of("error.json.unknownKey", "key", FormatException.quote(path + name), "keys", keys));
            }
        }
        refuseNulls(keys);
    }

    /** Whoever writes null may mean "none" or "no limit", and would silently get the default. */
    public void refuseNulls(List<String> keys) {
        for (String key : keys) {
            if (isWritten(key) && !has(key)) {
                throw invalid(key, Message.of("error.json.null"));
            }
        }
    }

    private boolean isWritten(String key) {
        return Arrays.asList(plainKeys).contains(Ascii.normalize(key));
    }

    /** A list of texts; empty if the member is missing. */
    public List<String> texts(String key) {
        List<String> texts = new ArrayList<>();
        for (JsonValue item : list(key)) {
            if (!item.isString()) {
                throw invalid(key, Message.of("error.json.texts"));
            }
            texts.add(item.asString());
        }
        return texts;
    }

    /** A list of whole numbers; empty if the member is missing. */
    public List<Integer> integers(String key) {
        List<Integer> numbers = new ArrayList<>();
        for (JsonValue item : list(key)) {
            numbers.add(new JsonReader(Json.object().add(key, item), path).integer(key));
        }
        return numbers;
    }

    private JsonArray list(String key) {
        if (has(key) && !get(key).isArray()) {
            throw invalid(key, Message.of("error.json.list"));
        }
        return has(key) ? get(key).asArray() : Json.array();
    }

    /** People type "Mode" or "mode " for "mode"; ignoring that as an unknown key would silently play another game. */
    private JsonValue get(String key) {
        JsonValue found = null;
        String wanted = Ascii.normalize(key);
        for (int place = 0; place < plainKeys.length; place++) {
            if (plainKeys[place].equals(wanted)) {
                if (found != null) {
                    throw new FormatException(Message.of("error.json.duplicateKey", "key", quoted(key)));
                }
                found = object.get(object.names().get(place));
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

    /** An error about one member. The message gets the member's path as its argument {@code key}. */
    public FormatException invalid(String key, Message problem) {
        Map<String, Object> arguments = new LinkedHashMap<>(problem.arguments());
        arguments.put("key", quoted(key));
        Message wrong = new Message(problem.key(), arguments);
        return new FormatException(
                isWritten(key) ? wrong : Message.of("error.json.missing", "key", quoted(key), "problem", wrong));
    }

    /** Typed text, tidied, of at most so many characters. It is empty if the member is missing. */
    public String line(String key, int longest) {
        String text = PlainText.tidy(text(key, ""));
        if (text.codePointCount(0, text.length()) > longest) {
            throw invalid(key, Message.of("error.json.tooLong", "most", longest));
        }
        return text;
    }

    /** Typed text, tidied, of 1 to so many UTF-16 units. */
    public String requiredLine(String key, int longest) {
        String text = PlainText.tidy(text(key));
        if (text.isEmpty() || text.length() > longest) {
            throw invalid(key, Message.of("error.json.length", "most", longest));
        }
        return text;
    }
}
