package tromi.player.backup;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonValue;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tromi.player.GameRecord;
import tromi.player.PlayerRepository;
import tromi.player.ReplayStore;
import tromi.player.Saves;
import tromi.player.ServerDocuments;
import tromi.player.store.DocumentStore;
import tromi.player.store.TimeSlicer;
import tromi.rules.json.FormatException;
import tromi.rules.json.JsonReader;

/** Writes a {@link Backup}'s file, one document to a line. What is damaged goes in as text, for repair by hand. */
public final class BackupWriter {
    /**
     * A file, in parts that need not be joined in memory.
     *
     * @param hasAllReplays false if the database could not be read
     */
    public record File(List<String> parts, boolean hasAllReplays) {}

    private final Map<String, String> documents = new TreeMap<>();
    private final Map<String, String> setAside = new TreeMap<>();

    private BackupWriter() {}

    public static void write(Saves saves, TimeSlicer slicer, Consumer<File> then) {
        DocumentStore store = saves.documents();
        PlayerRepository repository = saves.players();
        long now = saves.platform().now();
        BackupWriter writer = new BackupWriter();
        ReplayStore replays = repository.replays();
        repository.refresh();
        // In this order, a replay that is being moved to the database is found in one place or the other.
        slicer.part(0, 0.4)
                .forEach(
                        store.names(""),
                        name -> writer.add(name, store.text(name)),
                        () -> replays.list(listed -> {
                            List<String> ids = repository.games().stream()
                                    .map(GameRecord::id)
                                    .filter(replays::isInDatabase)
                                    .toList();
                            replays.readAll(
                                    ids,
                                    slicer.part(0.4, 1),
                                    (id, text) -> writer.documents.put(ReplayStore.REPLAY + id, text),
                                    read -> then.accept(
                                            new File(writer.parts(now), read && (listed || store.isUnavailable()))));
                        }));
    }

    private void add(String name, @Nullable String text) {
        boolean staysHere = name.equals(BackupReminder.DOCUMENT)
                || name.equals(DocumentStore.PROBE_NAME)
                || ServerDocuments.includes(name);
        if (text != null && !staysHere) {
            String object = name.startsWith("damaged.") ? null : asObject(text);
            (object == null ? setAside : documents)
                    .put(name, object == null ? Json.value(text).toString() : object);
        }
    }

    private List<String> parts(long now) {
        String heading = Backup.KIND.begin().add("time", now).toString();
        List<String> parts = new ArrayList<>(List.of(heading.substring(0, heading.length() - 1)));
        addSection(parts, Backup.DOCUMENTS, documents);
        addSection(parts, Backup.SET_ASIDE, setAside);
        parts.add("}\n");
        return parts;
    }

    private static void addSection(List<String> parts, String key, Map<String, String> members) {
        parts.add(",\n\"" + key + "\":{\n");
        int start = parts.size();
        members.forEach((name, value) -> {
            parts.add((parts.size() == start ? "" : ",\n") + Json.value(name).toString() + ":");
            parts.add(value);
        });
        parts.add("\n}");
    }

    private static @Nullable String asObject(String text) {
        try {
            JsonValue value = JsonReader.parse(text);
            return value.isObject() ? value.toString() : null;
        } catch (FormatException e) {
            return null;
        }
    }
}
