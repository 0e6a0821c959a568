package tromi.player;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import tromi.play.words.ImportText;
import tromi.player.backup.Backup;
import tromi.player.backup.BackupReader;
import tromi.player.backup.BackupWriter;
import tromi.player.backup.ImportPlan;
import tromi.player.backup.Importer;
import tromi.player.store.DocumentStore;
import tromi.player.store.KeyValueStore;
import tromi.player.store.TimeSlicer;
import tromi.replay.Replay;

/** A browser's saves, whose writes a test can refuse. */
final class Browser implements KeyValueStore {
    final MemoryStore memory = new MemoryStore();
    final Map<String, String> items = memory.items;
    final MemoryDatabase database = new MemoryDatabase();
    final FakePlatform platform = new FakePlatform();
    DocumentStore documents = new DocumentStore(this);
    BiPredicate<String, String> refuses = (key, value) -> false;

    static Browser restored() {
        Browser browser = new Browser();
        assertThat(browser.take(BackupTest.FILE)).isEqualTo(BackupTest.WHOLE);
        return browser;
    }

    ImportPlan plan(String file, boolean takingSettings) {
        return answer(then -> ImportPlan.make(parse(file), saves(), takingSettings, TimeSlicer.AT_ONCE, then));
    }

    String preview(String file) {
        return ImportText.preview(plan(file, false)).stream()
                .map(ImportText.Line::text)
                .collect(Collectors.joining("\n"))
                .replaceAll("[\u2068\u2069]", "");
    }

    Importer.Shortfall take(String file) {
        return take(file, false);
    }

    Importer.Shortfall take(String file, boolean takingSettings) {
        return answer(then -> Importer.carryOut(plan(file, takingSettings), saves(), TimeSlicer.AT_ONCE, then));
    }

    static Backup parse(String file) {
        return answer(then -> BackupReader.read(file, TimeSlicer.AT_ONCE, then, refusal -> {
            throw refusal;
        }));
    }

    /** Of a call that answers at once. */
    static <T> T answer(Consumer<Consumer<T>> call) {
        List<T> answers = new ArrayList<>();
        call.accept(answers::add);
        assertThat(answers).hasSize(1);
        return answers.get(0);
    }

    static Replay replayOf(PlayerRepository repository, String gameId) {
        return answer(then -> repository.replays().load(gameId, then));
    }

    Saves saves() {
        return new Saves(documents, repository(), platform);
    }

    void delete(String name) {
        PlayerRepository repository = repository();
        new AccountEditor(documents, platform, repository).delete(repository.named(name), TimeSlicer.AT_ONCE, () -> {});
    }

    PlayerRepository repository() {
        return new PlayerRepository(documents, database, platform);
    }

    String backup() {
        BackupWriter.File file = answer(then -> BackupWriter.write(saves(), TimeSlicer.AT_ONCE, then));
        return String.join("", file.parts());
    }

    void edit(String key, String from, String to) {
        assertThat(items.get(key)).contains(from);
        items.put(key, items.get(key).replace(from, to));
    }

    int size() {
        return items.values().stream().mapToInt(String::length).sum();
    }

    void limitTo(int room) {
        refuses = (key, value) -> size() - items.getOrDefault(key, "").length() + value.length() > room;
    }

    @Override
    public List<String> keys() throws Unavailable {
        return memory.keys();
    }

    @Override
    public String get(String key) throws Unavailable {
        return memory.get(key);
    }

    @Override
    public void put(String key, String value) throws Unavailable {
        if (refuses.test(key, value)) {
            throw new Unavailable();
        }
        memory.put(key, value);
    }

    @Override
    public void remove(String key) throws Unavailable {
        memory.remove(key);
    }
}
