package tromi.play.community;

import com.eclipsesource.json.Json;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import tromi.player.Player;
import tromi.player.Saves;
import tromi.player.ServerDocuments;
import tromi.player.store.DocumentStore;

/** One server's {@link OutboxEntry outbox entries}: a document for each game, so that two tabs never write over each other's. */
public final class OutboxStore {
    /** Of games that wait no longer, for their results. */
    static final int MOST_ANSWERS = 20;

    private final Saves saves;
    private final DocumentStore documents;
    private final String server;

    OutboxStore(Saves saves, String server) {
        this.saves = saves;
        this.server = server;
        documents = saves.documents();
    }

    /** Null if that game was never queued, or its answer is no longer kept. */
    public @Nullable OutboxEntry withId(String gameId) {
        return read(nameOf(gameId));
    }

    /** Oldest first. */
    public List<OutboxEntry> of(Player player) {
        return all().stream().filter(entry -> player.equals(ownerOf(entry))).toList();
    }

    /** Oldest first. */
    List<OutboxEntry> all() {
        return documents.names(ServerDocuments.OUTBOX).stream()
                .map(this::read)
                .filter(Objects::nonNull)
                .sorted(Comparator.comparingLong(OutboxEntry::time))
                .toList();
    }

    @Nullable
    Player ownerOf(OutboxEntry entry) {
        return saves.players().withAccountId(entry.accountId());
    }

    void save(OutboxEntry entry) {
        documents.replace(
                nameOf(entry.gameId()), Json.object().add("server", server).merge(entry.json()), OutboxEntry::read);
    }

    void remove(OutboxEntry entry) {
        documents.remove(nameOf(entry.gameId()));
    }

    void removeOldAnswers() {
        List<OutboxEntry> answered =
                all().stream().filter(entry -> !entry.isWaiting()).toList();
        answered.subList(0, Math.max(0, answered.size() - MOST_ANSWERS)).forEach(this::remove);
    }

    private @Nullable OutboxEntry read(String name) {
        return documents.read(name, json -> json.text("server").equals(server) ? OutboxEntry.read(json) : null);
    }

    private String nameOf(String gameId) {
        return ServerDocuments.OUTBOX + gameId + "." + ServerApi.encode(server);
    }
}
