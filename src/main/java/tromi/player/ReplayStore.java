package tromi.player;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tromi.player.store.Database;
import tromi.player.store.DocumentStore;
import tromi.player.store.TimeSlicer;
import tromi.replay.Replay;
import tromi.replay.ReplayFile;
import tromi.rules.json.FormatException;

/**
 * The replays of finished games, which live in the database. A new one is first saved beside its record, where a write
 * is done at once, and then moved. Those that release 1.0 left there are moved in the same way.
 */
public final class ReplayStore {
    public static final String REPLAY = DocumentStore.REPLAY;

    /** So many are checked or copied in one task. */
    private static final int BATCH = 20;

    private final DocumentStore documents;
    private final Database database;
    /** The ids in the database, as last listed. */
    private Set<String> moved = new HashSet<>();

    private boolean listed;
    private boolean unreadable;
    /** Kept at hand, so that a game's results need not wait for the database. */
    private @Nullable Replay latest;

    private Runnable onMoved = () -> {};

    ReplayStore(DocumentStore documents, Database database) {
        this.documents = documents;
        this.database = database;
    }

    /** Gives null if that game has none that can be read. */
    public void load(String gameId, Consumer<@Nullable Replay> onReplay) {
        Replay atHand = latest != null && latest.id().equals(gameId)
                ? latest
                : documents.read(REPLAY + gameId, ReplayFile::read);
        if (atHand != null) {
            onReplay.accept(atHand);
        } else {
            database.get(List.of(gameId), texts -> onReplay.accept(texts == null ? null : parse(texts.get(gameId))));
        }
    }

    /** Finds out which games have one, also through another tab. Gives false if the database did not answer. */
    public void list(Consumer<Boolean> then) {
        database.keys(ids -> {
            listed |= ids != null;
            unreadable = ids == null;
            moved = ids == null ? moved : new HashSet<>(ids);
            then.accept(ids != null);
        });
    }

    /** Whether the last {@link #list} failed. */
    public boolean isUnreadable() {
        return unreadable;
    }

    /** Until the first {@link #list} has succeeded, every game is taken to have one. */
    public boolean has(String gameId) {
        return !listed || isInDatabase(gameId) || documents.text(REPLAY + gameId) != null;
    }

    /** As far as the last {@link #list} found. */
    public boolean isInDatabase(String gameId) {
        return moved.contains(gameId);
    }

    /** Runs whenever a move has ended, which may have made room for other saves. */
    public void onMoved(Runnable listener) {
        onMoved = listener;
    }

    /**
     * Each is copied, and removed only once its copy is on the disk. So this can be cut off at any step, and two tabs can
     * run it at once. One that is damaged or newer is not moved.
     */
    public void moveToDatabase() {
        List<String> names = documents.names(REPLAY);
        if (!names.isEmpty()) {
            TimeSlicer.AT_ONCE.forEachBatch(names, BATCH, this::move, this::endMove);
        }
    }

    /** Gives the reader each of these games' replays as it is written, and then says whether none failed. */
    public void readAll(
            List<String> ids, TimeSlicer slicer, BiConsumer<String, String> reader, Consumer<Boolean> then) {
        List<String> failed = new ArrayList<>();
        slicer.forEachBatch(
                ids,
                10 * BATCH,
                (batch, next) -> database.get(batch, texts -> {
                    if (texts == null) {
                        failed.addAll(batch);
                    } else {
                        texts.forEach(reader);
                    }
                    next.run();
                }),
                () -> then.accept(failed.isEmpty()));
    }

    /** Stores replays that have been checked, by their games' ids, and says whether it did. */
    public void addAll(Map<String, String> texts, Consumer<Boolean> then) {
        database.put(texts, stored -> {
            if (stored) {
                moved.addAll(texts.keySet());
            }
            then.accept(stored);
        });
    }

    void save(Replay replay) {
        latest = replay;
        documents.write(REPLAY + replay.id(), ReplayFile.write(replay));
        moveToDatabase();
    }

    /** Puts this player's name on these games' replays. */
    void sign(List<String> gameIds, String name, Runnable then) {
        TimeSlicer.AT_ONCE.forEachBatch(
                gameIds,
                1,
                (one, next) -> load(one.get(0), replay -> {
                    if (replay != null) {
                        save(replay.signedBy(name));
                    }
                    next.run();
                }),
                then);
    }

    /** Says whether it did. */
    void remove(List<String> gameIds, Consumer<Boolean> then) {
        latest = null;
        gameIds.forEach(id -> documents.remove(REPLAY + id));
        database.remove(gameIds, removed -> {
            if (removed) {
                gameIds.forEach(moved::remove);
            }
            then.accept(removed);
        });
    }

    private void move(List<String> names, Runnable next) {
        Map<String, String> texts = new HashMap<>();
        for (String name : names) {
            String text = documents.text(name);
            if (text != null && documents.read(name, ReplayFile::read) != null) {
                texts.put(name.substring(REPLAY.length()), text);
            }
        }
        addAll(texts, stored -> {
            if (stored) {
                texts.keySet().forEach(id -> documents.remove(REPLAY + id));
                next.run();
            } else {
                endMove();
            }
        });
    }

    private void endMove() {
        documents.checkRoom();
        onMoved.run();
    }

    /** One that a later release stored stays as it is. */
    private static @Nullable Replay parse(@Nullable String text) {
        try {
            return text == null ? null : ReplayFile.parse(text);
        } catch (FormatException unreadable) {
            return null;
        }
    }
}
