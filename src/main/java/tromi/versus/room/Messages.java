package tromi.versus.room;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import tromi.rules.json.FormatException;
import tromi.rules.json.JsonReader;
import tromi.text.Message;

/** What the messages of both directions share. */
final class Messages {
    static final String TYPE = "type";
    static final int LONGEST_NAME = 200;

    private Messages() {}

    static JsonObject begin(String type) {
        return Json.object().add(TYPE, type);
    }

    static FormatException unknownType(JsonReader json) {
        return json.invalid(TYPE, Message.of("error.room.messageType"));
    }
}
