package tromi.rules.json;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonArray;
import com.eclipsesource.json.JsonValue;
import java.util.List;
import java.util.function.Function;

/** Writes lists as JSON. */
public final class JsonArrays {
    private JsonArrays() {}

    public static <T> JsonArray of(List<T> items, Function<T, JsonValue> writer) {
        JsonArray array = Json.array();
        items.forEach(item -> array.add(writer.apply(item)));
        return array;
    }

    public static JsonArray ofIntegers(List<Integer> numbers) {
        return of(numbers, number -> Json.value(number.intValue()));
    }
}
