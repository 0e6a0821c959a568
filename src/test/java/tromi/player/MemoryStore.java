package tromi.player;

import com.eclipsesource.json.Json;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import tromi.Fixtures;
import tromi.player.store.Store;

/** A store that a test can fill up or block. */
final class MemoryStore implements Store {
    final Map<String, String> items = new TreeMap<>();
    boolean full;
    boolean blocked;

    /** Holds what a fixture lists: each key with the document that was under it. */
    static MemoryStore from(String fixture) {
        MemoryStore store = new MemoryStore();
        Json.parse(Fixtures.text(fixture))
                .asObject()
                .forEach(item -> store.items.put(item.getName(), item.getValue().toString()));
        return store;
    }

    @Override
    public List<String> keys() throws Unavailable {
        failIf(blocked);
        return List.copyOf(items.keySet());
    }

    @Override
    public String get(String key) throws Unavailable {
        failIf(blocked);
        return items.get(key);
    }

    @Override
    public void put(String key, String value) throws Unavailable {
        failIf(blocked || full);
        items.put(key, value);
    }

    @Override
    public void remove(String key) throws Unavailable {
        failIf(blocked);
        items.remove(key);
    }

    private static void failIf(boolean failing) throws Unavailable {
        if (failing) {
            throw new Unavailable();
        }
    }
}
