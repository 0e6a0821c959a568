package tromi.player;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tromi.player.store.Database;
import tromi.player.store.DocumentStore;
import tromi.player.store.TimeSlicer;
import tromi.replay.Recording;
import tromi.replay.Result;
import tromi.replay.Setup;
import tromi.replay.StackingStats;
import tromi.rules.json.FormatException;
import tromi.rules.json.JsonReader;
import tromi.text.Message;

/** Everyone who plays in this browser, and who did so last. */
public final class PlayerRepository {
    static final String ACCOUNT = "account.";
    static final String CHANGE = "account-change.";
    static final String GAME = DocumentStore.GAME;
    static final String GAME_DELETION = "game-deletion.";
    /** Release 1.0 removed old replays unless they were pinned. */
    private static final String PIN = "pin.";

    static final String CURRENT = "current";

    private final DocumentStore documents;
    private final Platform platform;
    private final Names names;
    private final ReplayStore replays;
    private final SavedGames savedGames;
    /** Two tabs can each make an account for one name; those are one player. */
    private final Map<String, Player> byNameKey = new LinkedHashMap<>();

    private final Map<String, Player> byAccountId = new HashMap<>();
    /** By account id, the change that holds. */
    private final Map<String, AccountChange> changes = new HashMap<>();
    /** By account id, so that a game under way keeps its player through a rename. */
    private final Map<String, Player> everMade = new HashMap<>();
    /** By id, as they are stored, also those that a deletion covers. Every tab takes the accounts in the same order. */
    private final Map<String, Account> accounts = new TreeMap<>();

    private final Map<String, GameRecord> records = new HashMap<>();
    private final Set<String> deletedGameIds = new HashSet<>();
    /** Accounts, their changes and games are never written over, so each is read once. */
    private final Set<String> seenDocuments = new HashSet<>();

    private @Nullable String currentId;
    /** The current player, if only the address says so. */
    private @Nullable Player visitor;
    /** A visitor whose account has yet to be stored. */
    private @Nullable Player unstored;

    public PlayerRepository(DocumentStore documents, Database database, Platform platform) {
        this.documents = documents;
        this.platform = platform;
        names = new Names(platform);
        replays = new ReplayStore(documents, database);
        savedGames = new SavedGames(documents, platform, this);
        refresh();
    }

    /** Takes in what other tabs have saved. */
    public void refresh() {
        refresh(TimeSlicer.AT_ONCE, () -> {});
    }

    /** The same, where there may be thousands of new games. */
    public void refresh(TimeSlicer slicer, Runnable then) {
        List<String> games = new ArrayList<>();
        boolean regroups = false;
        for (String name : documents.names("")) {
            if (!seenDocuments.contains(name) && name.startsWith(GAME)) {
                games.add(name);
            } else if (seenDocuments.add(name)) {
                regroups |= takeIn(name);
            }
        }
        if (regroups) {
            regroup();
        }
        makePlayers();
        slicer.forEach(games, this::takeInGame, () -> {
            if (current() == null) {
                currentId = documents.read(CURRENT, PlayerRepository::accountIdIn);
            }
            then.run();
        });
    }

    public Names names() {
        return names;
    }

    /** The players, with whoever played last first. */
    public List<Player> players() {
        List<Player> players = new ArrayList<>(byNameKey.values());
        players.sort(Comparator.comparingLong(Player::lastPlayed).reversed().thenComparing(Player::name));
        return players;
    }

    public @Nullable Player current() {
        return currentId == null ? null : byAccountId.get(currentId);
    }

    public @Nullable Player named(String typed) {
        return byNameKey.get(names.key(typed));
    }

    /** Makes this name's player the current one, with a new account if the name is new. */
    public Player signIn(String typed) {
        Message error = names.problemWith(typed);
        if (error != null) {
            throw new FormatException(error);
        }
        refresh();
        return activate(typed);
    }

    /** As {@link #signIn}, for a valid name, but nothing is stored until a game of theirs is. */
    public void visit(String name) {
        Player player = named(name);
        if (player == null) {
            player = playerOf(new Account(platform.newId(), Names.tidy(name)));
            unstored = player;
        }
        visitor = player;
        currentId = player.account().id();
    }

    private Player activate(String typed) {
        Player player = named(typed);
        visitor = null;
        if (player == null || player.equals(unstored)) {
            Account account = player == null ? new Account(platform.newId(), Names.tidy(typed)) : player.account();
            unstored = player == null ? unstored : null;
            accounts.put(account.id(), account);
            save(ACCOUNT + account.id(), account.toJson());
            player = playerOf(account);
        }
        currentId = player.account().id();
        documents.replace(CURRENT, Json.object().add("account", currentId), PlayerRepository::accountIdIn);
        return player;
    }

    /** Everyone's games, in no order. */
    public List<GameRecord> games() {
        List<GameRecord> games = new ArrayList<>();
        byNameKey.values().forEach(player -> games.addAll(player.games()));
        return games;
    }

    public boolean hasGames() {
        return !records.isEmpty();
    }

    /** For something of theirs that is about to be saved. It stores their account if that has not been done. */
    public String accountIdToSave(Player player) {
        return activePlayer(player).account().id();
    }

    public ReplayStore replays() {
        return replays;
    }

    public SavedGames savedGames() {
        return savedGames;
    }

    public String newGameId() {
        return platform.newId();
    }

    /** Whether that game has ended, even if its record cannot be read or was deleted. */
    public boolean hasRecord(String gameId) {
        return seenDocuments.contains(GAME + gameId) || deletedGameIds.contains(gameId);
    }

    /** Null if there is none, or it was deleted. */
    public @Nullable GameRecord gameWithId(String gameId) {
        GameRecord game = records.get(gameId);
        return game == null || ownerOf(game) == null ? null : game;
    }

    /** Whether an ending has overtaken that game at so many frames of the player's own. If not, it can be played on. */
    public boolean isOvertaken(String gameId, int frames) {
        GameRecord ending = gameWithId(gameId);
        return hasRecord(gameId) && (ending == null || frames <= ending.frames());
    }

    public boolean wasDeleted(String gameId) {
        return records.containsKey(gameId) && gameWithId(gameId) == null;
    }

    /** The games that were deleted, but that still take up room. */
    List<String> deletedGameIds() {
        return changes.isEmpty() && deletedGameIds.isEmpty()
                ? List.of()
                : records.keySet().stream().filter(this::wasDeleted).toList();
    }

    void removeRecord(String gameId) {
        documents.remove(PIN + gameId);
        if (documents.remove(GAME + gameId)) {
            records.remove(gameId);
        }
    }

    public @Nullable Player withAccountId(String id) {
        return byAccountId.get(id);
    }

    /** Every account that is read as this player. */
    public List<String> accountIds(Player player) {
        return byAccountId.keySet().stream()
                .filter(id -> player.equals(byAccountId.get(id)))
                .sorted()
                .toList();
    }

    /** Null if a deletion covers the game. One played after that, on a device that did not know, starts the name afresh. */
    @Nullable
    Account ownerOf(GameRecord game) {
        if (deletedGameIds.contains(game.id())) {
            return null;
        }
        String id = game.account().id();
        for (AccountChange change = changes.get(id); change != null && change.isDeletion(); change = changes.get(id)) {
            if (game.order() <= change.time()) {
                return null;
            }
            id += "+";
        }
        return new Account(id, game.account().name());
    }

    public boolean isDeleted(String accountId) {
        AccountChange change = changes.get(accountId);
        return change != null && change.isDeletion();
    }

    /**
     * Grades a game that has ended, and saves it with its replay. If another tab has ended it differently, this ending
     * is saved beside that one, and the recording gets a new id.
     */
    public Outcome record(Player player, Recording recording) {
        refresh();
        String savedId = recording.id();
        GameRecord first = records.get(savedId);
        if (hasRecord(savedId) && (first == null || !first.result().equals(recording.ownResult()))) {
            recording.setId(newGameId() + GameRecord.SECOND_ENDING);
        }
        Player owner = activePlayer(player);
        Outcome known = hasRecord(recording.id())
                ? owner.outcomeOf(recording.id(), recording.setup().mode())
                : null;
        Outcome outcome = known != null
                ? known
                : record(owner, recording.id(), recording.setup(), recording.ownResult(), recording.stackingStats());
        savedGames.removeOnceRecorded(GAME + recording.id(), savedId);
        if (known == null && hasRecord(recording.id()) && recording.fitsAFile()) {
            replays.save(recording.replay(player.name(), outcome.game().time()));
        }
        return outcome;
    }

    /** Takes in a game that ended on another device, unless it is here or was deleted. */
    public void adopt(Player player, Function<Account, GameRecord> ofAccount) {
        Player owner = activePlayer(player);
        GameRecord game = ofAccount.apply(owner.account());
        if (!deletedGameIds.contains(game.id()) && documents.text(GAME + game.id()) == null) {
            keep(owner, game);
        }
    }

    private void keep(Player player, GameRecord game) {
        player.add(game);
        records.put(game.id(), game);
        save(GAME + game.id(), GameRecordJson.write(game));
    }

    Outcome record(Player player, String id, Setup setup, Result result, StackingStats stackingStats) {
        GameRecord record = GameRecord.next(player, id, platform.now(), setup, result, stackingStats);
        Outcome outcome = player.outcomeOfNext(record, setup.mode());
        if (!hasRecord(id) && record.isWorthKeeping()) {
            keep(player, record);
        }
        return outcome;
    }

    /** A game that outlasts the deletion of its account is not lost: it starts the name afresh. */
    Player activePlayer(Player player) {
        Player activePlayer = byAccountId.get(player.account().id());
        if (activePlayer == null || activePlayer.equals(visitor)) {
            activePlayer = activate(player.name());
            // "Play again" goes on with the player that it had.
            player.under(activePlayer.account());
        }
        return activePlayer;
    }

    /** A change can join players and part them, so every game is given out again. */
    private void regroup() {
        byNameKey.values().forEach(Player::forgetGames);
        byNameKey.clear();
        byAccountId.clear();
        makePlayers();
        records.values().forEach(this::giveToOwner);
        if (unstored != null) {
            playerOf(unstored.account());
        }
    }

    /** Says whether the document may change whose the games are. */
    private boolean takeIn(String name) {
        if (name.startsWith(CHANGE)) {
            AccountChange change = read(name, AccountChange::read);
            if (change != null) {
                change.accountIds().forEach(id -> changes.put(id, change.orOverruling(changes.get(id))));
            }
            return change != null;
        }
        Account account = name.startsWith(ACCOUNT) ? read(name, reader -> Account.read(reader, "id")) : null;
        if (account != null) {
            accounts.put(account.id(), account);
        }
        return name.startsWith(GAME_DELETION) && deletedGameIds.add(name.substring(GAME_DELETION.length()));
    }

    private void takeInGame(String name) {
        GameRecord game = seenDocuments.add(name) ? read(name, GameRecordJson::read) : null;
        if (game != null && records.putIfAbsent(game.id(), game) == null) {
            giveToOwner(game);
        }
    }

    private void makePlayers() {
        accounts.values().stream().filter(account -> !isDeleted(account.id())).forEach(this::playerOf);
    }

    private void giveToOwner(GameRecord game) {
        Account owner = ownerOf(game);
        if (owner != null) {
            playerOf(owner).add(game);
        }
    }

    private <T> @Nullable T read(String name, Function<JsonReader, T> reader) {
        T document = documents.read(name, reader);
        if (document == null && documents.text(name) == null) {
            // It was set aside, and a backup may yet bring it back whole.
            seenDocuments.remove(name);
        }
        return document;
    }

    private Player playerOf(Account stored) {
        return byAccountId.computeIfAbsent(stored.id(), id -> {
            AccountChange change = changes.get(id);
            Account account = change == null ? stored : new Account(id, change.name());
            return byNameKey.computeIfAbsent(
                    names.key(account.name()),
                    key -> everMade.computeIfAbsent(id, first -> new Player(account))
                            .under(account));
        });
    }

    private void save(String name, JsonObject document) {
        seenDocuments.add(name);
        documents.write(name, document);
    }

    private static String accountIdIn(JsonReader reader) {
        return reader.text("account");
    }
}
