package tromi.server.service;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tromi.leaderboard.Glicko;
import tromi.leaderboard.api.RatingBoard;
import tromi.player.Platform;
import tromi.server.Refusal;
import tromi.server.db.Member;
import tromi.server.db.RatingTable;
import tromi.server.db.SqlDatabase;
import tromi.versus.MatchFile;
import tromi.versus.MatchReplay;
import tromi.versus.Round;
import tromi.versus.room.MatchOutcome;

/** Stores online matches, and moves the ratings of quick ones. */
public final class MatchArchive {
    private final SqlDatabase database;
    private final Platform platform;

    MatchArchive(SqlDatabase database, Platform platform) {
        this.database = database;
        this.platform = platform;
    }

    /** It may be called again with the same id. Nothing is kept of a match if one of its players has left the server. */
    public MatchOutcome store(String id, PlayedMatch match) {
        long now = platform.now();
        String file = MatchFile.write(new MatchReplay(id, now, match.setup(), match.rounds(), false))
                .toString();
        List<String> joined = match.playerIds().stream()
                .filter(player -> !player.isEmpty())
                .distinct()
                .sorted()
                .toList();
        return database.write(tables -> {
            MatchOutcome outcome = match.outcome();
            if (!joined.stream()
                    .allMatch(player -> tables.players().lock(player).isPresent())) {
                return outcome;
            }
            boolean isNew = tables.matches().add(id, file, joined);
            return isNew && match.rated() && outcome.winner() != Round.NOBODY
                    ? rate(tables.ratings(), id, match, now)
                    : outcome.stored(id, List.of(), List.of());
        });
    }

    public String file(String id) {
        return Refusal.ifMissing(database.read(tables -> tables.matches().file(id)));
    }

    public RatingBoard ratings(int offset, @Nullable Member asker) {
        return database.read(tables -> tables.ratings().board(offset, asker == null ? "" : asker.id(), platform.now()));
    }

    private static MatchOutcome rate(RatingTable table, String id, PlayedMatch match, long now) {
        List<Glicko> before =
                match.playerIds().stream().map(player -> table.of(player, now)).toList();
        List<Integer> ratings = new ArrayList<>();
        List<Integer> changes = new ArrayList<>();
        for (int seat = 0; seat < before.size(); seat++) {
            boolean won = seat == match.outcome().winner();
            Glicko after = before.get(seat).after(List.of(new Glicko.Outcome(before.get(1 - seat), won)));
            table.addMatch(match.playerIds().get(seat), after, won, now);
            ratings.add((int) Math.round(after.rating()));
            changes.add(ratings.get(seat) - (int) Math.round(before.get(seat).rating()));
        }
        return match.outcome().stored(id, ratings, changes);
    }
}
