package tromi.speed;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonArray;
import com.eclipsesource.json.JsonObject;
import com.eclipsesource.json.JsonValue;
import java.util.List;
import tromi.browser.rig.Tab;

/** The bytes in a page's heap after a collection: what V8 has compiled, and all else but the browser's own objects. */
record Heap(long data, long code) {
    static Heap of(Tab tab) {
        // ChromeDriver takes this script as a command.
        JsonObject dump = Json.parse((String) tab.run(":takeHeapSnapshot")).asObject();
        JsonObject meta = dump.get("snapshot").asObject().get("meta").asObject();
        List<JsonValue> fields = meta.get("node_fields").asArray().values();
        int typeField = fields.indexOf(Json.value("type"));
        int sizeField = fields.indexOf(Json.value("self_size"));
        JsonArray types = meta.get("node_types").asArray().get(typeField).asArray();
        JsonArray nodes = dump.get("nodes").asArray();
        long data = 0;
        long code = 0;
        for (int node = 0; node < nodes.size(); node += fields.size()) {
            String type = types.get(nodes.get(node + typeField).asInt()).asString();
            long bytes = nodes.get(node + sizeField).asLong();
            if (type.equals("code")) {
                code += bytes;
            } else if (!type.equals("native")) {
                data += bytes;
            }
        }
        return new Heap(data, code);
    }
}
