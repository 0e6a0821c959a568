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

    /** It may be called again with the same id. If a player has left the server, only the rating of the other is kept. */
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
            List<String> present = joined.stream()
                    .filter(player -> tables.players().lock(player).isPresent())
                    .toList();
            boolean kept = present.equals(joined);
            boolean isNew = !kept || tables.matches().add(id, file, joined);
            MatchOutcome stored = outcome.stored(kept ? id : "", List.of(), List.of());
            return isNew && match.rated() && outcome.winner() != Round.NOBODY
                    ? rate(tables.ratings(), stored.replay(), match, present, now)
                    : stored;
        });
    }

    public int ratingOf(Member member) {
        return (int) Math.round(database.read(tables -> tables.ratings().of(member.id(), platform.now()))
                .rating());
    }

    public String file(String id) {
        return Refusal.ifMissing(database.read(tables -> tables.matches().file(id)));
    }

    public RatingBoard ratings(int offset, @Nullable Member asker) {
        return database.read(tables -> tables.ratings().board(offset, asker == null ? "" : asker.id(), platform.now()));
    }

    private static MatchOutcome rate(RatingTable table, String id, PlayedMatch match, List<String> present, long now) {
        List<Glicko> before =
                match.playerIds().stream().map(player -> table.of(player, now)).toList();
        List<Integer> ratings = new ArrayList<>();
        List<Integer> changes = new ArrayList<>();
        for (int seat = 0; seat < before.size(); seat++) {
            boolean won = seat == match.outcome().winner();
            Glicko after = before.get(seat).after(List.of(new Glicko.Outcome(before.get(1 - seat), won)));
            if (present.contains(match.playerIds().get(seat))) {
                table.addMatch(match.playerIds().get(seat), after, won, now);
            }
            ratings.add((int) Math.round(after.rating()));
            changes.add(ratings.get(seat) - (int) Math.round(before.get(seat).rating()));
        }
        return match.outcome().stored(id, ratings, changes);
    }
}
