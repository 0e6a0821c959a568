package tromi.player.backup;

import com.eclipsesource.json.Json;
import tromi.player.Platform;
import tromi.player.PlayerRepository;
import tromi.player.Saves;
import tromi.player.store.DocumentStore;
import tromi.rules.json.JsonReader;

/** Decides when to offer a backup to a player whose saves the browser may erase. */
public final class BackupReminder {
    static final String DOCUMENT = "backup-reminder";

    private static final int GAMES_BETWEEN = 20;
    /** Safari erases a site's storage after seven days without a visit. */
    private static final long MILLIS_BETWEEN = 5 * 86_400_000L;

    /** When a backup was last offered or saved, and how many games there were. */
    private record Last(long time, int games) {}

    private final DocumentStore documents;
    private final Platform platform;
    private final PlayerRepository repository;

    public BackupReminder(Saves saves) {
        documents = saves.documents();
        platform = saves.platform();
        repository = saves.players();
    }

    /** For the end of a game. */
    public boolean isDue(boolean promoted) {
        Last last = documents.read(DOCUMENT, BackupReminder::read);
        int newGames = repository.games().size() - (last == null ? 0 : last.games());
        return promoted
                || newGames >= GAMES_BETWEEN
                || (last != null && newGames != 0 && Math.abs(platform.now() - last.time()) >= MILLIS_BETWEEN);
    }

    /** A backup has been offered or saved. */
    public void postpone() {
        documents.replace(
                DOCUMENT,
                Json.object()
                        .add("time", platform.now())
                        .add("games", repository.games().size()),
                BackupReminder::read);
    }

    private static Last read(JsonReader reader) {
        return new Last(DocumentKind.timeIn(reader), reader.count("games", Integer.MAX_VALUE));
    }
}
