package tromi.site;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonArray;
import com.eclipsesource.json.JsonObject;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** The catalogues beside the English one. Each becomes a script of its own, which only its readers fetch. */
final class Translations {
    static final String ENGLISH = "en.json";

    private record Translation(String tag, String name, String messages) {
        /** A script element needs no CORS headers, which {@code fetch} would in a sandboxed iframe. */
        String script() {
            return "self.tromiMessages = " + messages + ";\n";
        }

        String fileName() {
            return "text-" + tag + "-" + InlinePage.fingerprint(messages) + ".js";
        }
    }

    private final List<Translation> all = new ArrayList<>();

    Translations(Path folder) throws IOException {
        for (Path file : Sources.filesIn(folder)) {
            String name = file.getFileName().toString();
            if (name.endsWith(".json") && !name.equals(ENGLISH)) {
                JsonObject messages =
                        Json.parse(Sources.read(file).replace("\uFEFF", "")).asObject();
                String tag = name.replace(".json", "");
                all.add(new Translation(
                        tag, messages.getString("language.name", tag), InlinePage.checked(messages.toString())));
            }
        }
    }

    /** What tells a page which there are. */
    String list() {
        JsonArray list = Json.array();
        all.forEach(each -> list.add(
                Json.object().add("tag", each.tag()).add("name", each.name()).add("file", each.fileName())));
        return element("languages", InlinePage.checked(list.toString()));
    }

    /** All of them, for the page that can fetch nothing. */
    String elements() {
        return all.stream()
                .map(each -> element("messages-" + each.tag(), each.messages()))
                .collect(Collectors.joining());
    }

    /** By file name. */
    Map<String, String> scripts() {
        return all.stream().collect(Collectors.toMap(Translation::fileName, Translation::script));
    }

    static String element(String id, String json) {
        return "<script id=\"" + id + "\" type=\"application/json\">" + json + "</script>\n";
    }
}
