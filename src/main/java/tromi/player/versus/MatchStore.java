package tromi.player.versus;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tromi.player.Guest;
import tromi.player.Saves;
import tromi.player.store.DocumentStore;
import tromi.versus.Match;

/** The latest matches on this device, finished or not. */
public final class MatchStore {
    public static final String MATCH = "match.";
    public static final int MOST_KEPT = 20;

    private final Saves saves;
    private final DocumentStore documents;

    public MatchStore(Saves saves) {
        this.saves = saves;
        documents = saves.documents();
    }

    /** The latest first. */
    public List<KeptMatch> all() {
        List<KeptMatch> all = new ArrayList<>();
        for (String name : documents.names(MATCH)) {
            KeptMatch kept = documents.read(name, KeptMatch::read);
            if (kept != null) {
                all.add(kept);
            }
        }
        all.sort(
                (one, other) -> Long.compare(other.replay().time(), one.replay().time()));
        return all;
    }

    public @Nullable KeptMatch get(String id) {
        return documents.read(MATCH + id, KeptMatch::read);
    }

    /** Keeps a new match for the current player, in place of the oldest if there are too many. Returns its id. */
    public String add(Match match, boolean takenOver) {
        all().stream()
                .skip(MOST_KEPT - 1)
                .forEach(old -> documents.remove(MATCH + old.replay().id()));
        String account = saves.players().accountIdToSave(Guest.orCurrent(saves.players()));
        String id = saves.platform().newId();
        documents.write(
                MATCH + id,
                new KeptMatch(account, false, match.replay(id, saves.platform().now(), takenOver)).write());
        return id;
    }

    /** Brings a kept match up to date, and the ladder if it is over. An ending from another tab stands. */
    public void update(KeptMatch kept, Match match) {
        String id = kept.replay().id();
        boolean ended = Boolean.TRUE.equals(documents.read(MATCH + id, stored -> stored.flag("over")));
        if (ended || saves.players().isDeleted(kept.account())) {
            return;
        }
        KeptMatch now = new KeptMatch(
                kept.account(),
                match.isOver(),
                match.replay(id, saves.platform().now(), kept.replay().takenOver()));
        documents.replace(MATCH + id, now.write(), stored -> stored.flag("over"));
        if (now.over()) {
            Ladder.record(documents, now, match.winner());
        }
    }
}
