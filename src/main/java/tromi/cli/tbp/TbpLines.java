package tromi.cli.tbp;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;
import tromi.rules.json.FormatException;
import tromi.rules.json.JsonReader;
import tromi.text.Message;

/** The protocol's messages: a JSON object on each line. */
final class TbpLines {
    private static final int LONGEST_LINE = 1_000_000;

    private final Reader in;

    TbpLines(InputStream in) {
        this.in = new BufferedReader(new InputStreamReader(in, StandardCharsets.UTF_8));
    }

    static JsonObject message(String type) {
        return Json.object().add("type", type);
    }

    static String typeOf(JsonObject message) {
        return new JsonReader(message).text("type");
    }

    /** Null at the end. Blank lines are passed over. */
    @Nullable
    JsonObject next() throws IOException {
        StringBuilder line = new StringBuilder();
        for (int letter = in.read();
                letter >= 0 && (letter != '\n' || line.toString().trim().isEmpty());
                letter = in.read()) {
            if (line.append((char) letter).length() > LONGEST_LINE) {
                throw new FormatException(Message.of("cli.tbp.longLine", "most", LONGEST_LINE));
            }
            line.setLength(letter == '\n' ? 0 : line.length());
        }
        if (line.toString().trim().isEmpty()) {
            return null;
        }
        if (JsonReader.parse(line.toString()) instanceof JsonObject message) {
            return message;
        }
        throw new FormatException(Message.of("cli.tbp.notAnObject"));
    }
}
