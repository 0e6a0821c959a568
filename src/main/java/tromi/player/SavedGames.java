package tromi.player;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import tromi.player.store.DocumentStore;
import tromi.replay.Recording;
import tromi.replay.Replay;
import tromi.replay.ReplayFile;
import tromi.replay.Setup;
import tromi.rules.Mode;
import tromi.rules.json.FormatException;
import tromi.rules.json.JsonReader;
import tromi.text.Message;

/**
 * Games in progress, each saved as a replay at every lock. What is stored is the truth: a tab that goes on with a game
 * first takes it from here, and a game that has a record is over, unless its save has gone further.
 */
public final class SavedGames {
    public static final String PLAYING = "playing.";

    /**
     * A game that can be taken up.
     *
     * @param inheritedFrames how much of it the player took over
     * @param startedAs how it was started, in the words of whoever saved it
     */
    public record Saved(Player player, Replay replay, int inheritedFrames, JsonObject startedAs) {
        public Recording recording() {
            return Recording.after(replay, replay.id(), inheritedFrames);
        }
    }

    private final DocumentStore documents;
    private final Platform platform;
    private final PlayerRepository repository;

    SavedGames(DocumentStore documents, Platform platform, PlayerRepository repository) {
        this.documents = documents;
        this.platform = platform;
        this.repository = repository;
    }

    public void save(Player player, Recording recording, JsonObject startedAs) {
        if (recording.fitsAFile()) {
            documents.write(
                    PLAYING + recording.id(),
                    Json.object()
                            .add("account", repository.accountIdToSave(player))
                            .add("inheritedFrames", recording.inheritedFrames())
                            .add("startedAs", startedAs)
                            .add("replay", ReplayFile.write(recording.replay(player.name(), platform.now()))));
        }
    }

    public @Nullable Saved ofCurrentPlayer() {
        Player player = repository.current();
        return player == null ? null : latest(player, null);
    }

    /** The one of this player's that was played last, of this mode or, with null, of any. */
    public @Nullable Saved latest(Player player, @Nullable Mode mode) {
        return latestThat(
                player,
                saved -> mode == null || isPlainGameOf(mode, saved.replay().setup()));
    }

    public @Nullable Saved latestThat(Player player, Predicate<Saved> wanted) {
        return documents.names(PLAYING).stream()
                .map(name -> withId(name.substring(PLAYING.length())))
                .filter(saved -> saved != null && saved.player().equals(player) && wanted.test(saved))
                .reduce((latest, saved) -> timeOf(saved) > timeOf(latest) ? saved : latest)
                .orElse(null);
    }

    /**
     * Null if there is none, or an ending has overtaken it; such a save is removed. One that is not what it claims is
     * set aside as damaged.
     */
    public @Nullable Saved withId(String gameId) {
        Saved saved = documents.read(PLAYING + gameId, this::read);
        if (repository.isOvertaken(
                gameId, saved == null ? 0 : saved.replay().claim().frames() - saved.inheritedFrames())) {
            removeOnceRecorded(PlayerRepository.GAME + gameId, gameId);
            return null;
        }
        return saved;
    }

    /** On a full store the record takes this one's room. If even that fails, this is all that a reload would find. */
    void removeOnceRecorded(String record, String gameId) {
        documents.removeInFavourOf(PLAYING + gameId, record);
    }

    public void forget(String gameId) {
        documents.remove(PLAYING + gameId);
    }

    /** One that was saved with the clock ahead must not hide those that came after it. */
    private long timeOf(Saved saved) {
        return saved.replay().time() > platform.now() ? 0 : saved.replay().time();
    }

    private static boolean isPlainGameOf(Mode mode, Setup setup) {
        return setup.mode().id().equals(mode.id()) && setup.isRanked();
    }

    /** Null if its account is gone. */
    private @Nullable Saved read(JsonReader reader) {
        Replay replay = ReplayFile.read(reader.object("replay"));
        if (replay.verified().isOver()) {
            throw new FormatException(Message.of("error.save.ended"));
        }
        Player player = repository.withAccountId(reader.text("account"));
        int inheritedFrames = reader.count("inheritedFrames", Integer.MAX_VALUE, 0);
        return player == null
                ? null
                : new Saved(
                        player,
                        replay,
                        inheritedFrames,
                        reader.object("startedAs").json());
    }
}
