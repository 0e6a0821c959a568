package tromi.player;

import com.eclipsesource.json.Json;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tromi.player.store.Archive;
import tromi.replay.Replay;
import tromi.replay.ReplayFile;
import tromi.rules.json.Members;

/** The replays of finished games. They are the only thing that is given up when storage runs short. */
public final class Replays {
    static final String REPLAY = "replay.";
    static final String PIN = "pin.";

    private final Archive archive;
    private final Host host;
    private final Roster roster;
    private int evicted;

    Replays(Archive archive, Host host, Roster roster) {
        this.archive = archive;
        this.host = host;
        this.roster = roster;
    }

    /** Null if that game has none, or has none any more. */
    public @Nullable Replay of(String gameId) {
        return archive.read(REPLAY + gameId, ReplayFile::read);
    }

    /** A game's replay file as it is stored, without the cost of reading it or a roster. Empty if there is none. */
    public static String fileIn(Archive archive, String gameId) {
        String file = archive.text(REPLAY + gameId);
        return file == null ? "" : file;
    }

    /** The games that have one. */
    public Set<String> gameIds() {
        Set<String> ids = new HashSet<>();
        archive.names(REPLAY).forEach(name -> ids.add(name.substring(REPLAY.length())));
        return ids;
    }

    void keep(Replay replay) {
        archive.write(REPLAY + replay.id(), ReplayFile.write(replay));
    }

    public boolean isPinned(String gameId) {
        Boolean pinned = archive.read(PIN + gameId, Replays::pinnedIn);
        return pinned != null && pinned;
    }

    /** Unpinning leaves a marker with its time, so that two archives can be merged. */
    public void setPinned(String gameId, boolean pinned) {
        archive.replace(PIN + gameId, Json.object().add("pinned", pinned).add("time", host.now()), Replays::pinnedIn);
    }

    /** How many replays have made room since the page was opened. */
    public int evicted() {
        return evicted;
    }

    /**
     * Removes the oldest stored replay that is neither a record nor pinned, and says whether there was one. Unranked
     * games go first, as each try at a position keeps the whole game before it.
     */
    public boolean evictOldest() {
        Set<String> spare = gameIds();
        Records.ids(roster).forEach(spare::remove);
        return evictOldest(spare, false) || evictOldest(spare, true);
    }

    private boolean evictOldest(Set<String> spare, boolean ranked) {
        for (GameRecord game : roster.games()) {
            if (game.details().ranked() == ranked
                    && spare.contains(game.id())
                    && !isPinned(game.id())
                    && archive.evict(REPLAY + game.id())) {
                evicted++;
                return true;
            }
        }
        return false;
    }

    private static boolean pinnedIn(Members members) {
        return members.flag("pinned");
    }
}
