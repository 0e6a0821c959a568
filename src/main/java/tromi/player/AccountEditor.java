package tromi.player;

import com.eclipsesource.json.Json;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import tromi.player.learning.PassedLessons;
import tromi.player.learning.PuzzleStore;
import tromi.player.store.DocumentStore;
import tromi.player.store.TimeSlicer;
import tromi.player.versus.Ladder;
import tromi.player.versus.MatchStore;
import tromi.rules.json.FormatException;
import tromi.rules.json.JsonReader;
import tromi.text.Message;

/** Renames and deletes accounts, and deletes games. The {@link PlayerRepository} only reads the markers that this leaves. */
public final class AccountEditor {
    private static final int GAMES_AT_ONCE = 200;

    private final DocumentStore documents;
    private final Platform platform;
    private final PlayerRepository repository;

    public AccountEditor(DocumentStore documents, Platform platform, PlayerRepository repository) {
        this.documents = documents;
        this.platform = platform;
        this.repository = repository;
    }

    /** Why the player cannot take this name, or null if they can. */
    public @Nullable Message problemWith(Player player, String typed) {
        if (repository.accountIds(player).isEmpty()) {
            return Message.of("error.player.changed");
        }
        Player holder = repository.named(typed);
        if (holder != null && !holder.equals(player)) {
            return Message.of("error.player.taken", "name", holder.name());
        }
        return repository.names().problemWith(typed);
    }

    /** Throws {@link FormatException} if {@link #problemWith} finds a problem. */
    public void rename(Player player, String typed) {
        repository.refresh();
        Message error = problemWith(player, typed);
        if (error != null) {
            throw new FormatException(error);
        }
        mark(player, Names.tidy(typed));
    }

    /**
     * Gives a guest's games to the player of this name, who may be new, and makes that player the current one. Unlike a
     * rename it signs the replays too, as they are what a leaderboard shows. {@code then} runs when that is done.
     */
    public void name(Player guest, String typed, Runnable then) {
        Message error = repository.names().problemWith(typed);
        if (error != null) {
            throw new FormatException(error);
        }
        repository.refresh();
        Player holder = repository.named(typed);
        String name = holder == null ? Names.tidy(typed) : holder.name();
        List<String> gameIds = guest.games().stream().map(GameRecord::id).toList();
        mark(repository.activePlayer(guest), name);
        repository.signIn(name);
        repository.replays().sign(gameIds, name, then);
    }

    /** The player is gone at once. Their room is free when {@code then} runs. */
    public void delete(Player player, TimeSlicer slicer, Runnable then) {
        repository.refresh();
        mark(player, "");
        sweep(slicer, then);
    }

    /** The same for one game, which must not count for the grade. */
    public void delete(GameRecord game, Runnable then) {
        if (game.countsForGrade()) {
            throw new IllegalArgumentException("The game counts for the grade");
        }
        documents.write(
                PlayerRepository.GAME_DELETION + game.id(), Json.object().add("time", platform.now()));
        repository.refresh();
        sweep(TimeSlicer.AT_ONCE, then);
    }

    /** Goes on with a deletion that was cut off, if there is one. */
    public void finishDeletions() {
        if (!repository.deletedGameIds().isEmpty()) {
            sweep(TimeSlicer.AT_ONCE, () -> {});
        }
    }

    /** Frees all that was deleted. A game goes after its replay, so a sweep that is cut off can be run again. */
    public void sweep(TimeSlicer slicer, Runnable then) {
        slicer.forEachBatch(repository.deletedGameIds(), GAMES_AT_ONCE, this::removeGames, () -> {
            removeAccounts();
            // On a full store, the marker has only now found room.
            documents.checkRoom();
            then.run();
        });
    }

    private void removeGames(List<String> ids, Runnable then) {
        repository.replays().remove(ids, removed -> {
            if (removed) {
                ids.forEach(repository::removeRecord);
            }
            then.run();
        });
    }

    private void removeAccounts() {
        Predicate<JsonReader> ofDeleted = reader -> repository.isDeleted(reader.text("account"));
        for (String kind : List.of(
                SavedGames.PLAYING,
                PassedLessons.LESSON,
                PuzzleStore.PUZZLE,
                Ladder.LADDER,
                MatchStore.MATCH,
                ServerDocuments.MEMBERSHIP,
                ServerDocuments.OUTBOX)) {
            documents.names(kind).forEach(name -> removeIf(name, ofDeleted));
        }
        removeIf(PlayerRepository.CURRENT, ofDeleted);
        for (String name : documents.names(PlayerRepository.ACCOUNT)) {
            removeIf(name, account -> repository.isDeleted(account.text("id")));
        }
        for (String name : documents.names(PlayerRepository.CHANGE)) {
            removeIf(name, change -> isSpent(AccountChange.read(change), repository));
        }
    }

    /** Whether this is a rename of accounts that have all been deleted. */
    public static boolean isSpent(AccountChange change, PlayerRepository repository) {
        return !change.isDeletion()
                && !change.accountIds().isEmpty()
                && change.accountIds().stream().allMatch(repository::isDeleted);
    }

    private void removeIf(String name, Predicate<JsonReader> unwanted) {
        if (Boolean.TRUE.equals(documents.read(name, unwanted::test))) {
            documents.remove(name);
        }
    }

    private void mark(Player player, String name) {
        // A clock that was set back must not let an earlier name win, nor a game outlive its deletion.
        long time = Math.max(platform.now(), player.lastOrder());
        List<String> ids = repository.accountIds(player);
        for (String earlier : documents.names(PlayerRepository.CHANGE)) {
            AccountChange change = documents.read(earlier, AccountChange::read);
            if (change != null && change.accountIds().stream().anyMatch(ids::contains)) {
                time = Math.max(time, Math.min(change.time() + 1, GameRecord.END_OF_TIME));
            }
        }
        documents.write(PlayerRepository.CHANGE + platform.newId(), new AccountChange(ids, name, time).toJson());
        repository.refresh();
    }
}
