package tromi.server.service;

import java.util.List;
import tromi.leaderboard.api.Pairing;
import tromi.player.Platform;
import tromi.server.Secrets;
import tromi.server.db.Member;
import tromi.server.db.QueueTable;
import tromi.server.db.SqlDatabase;

/** Pairs waiting players, whichever instances they ask. */
public final class QuickMatches {
    /** One who has not asked for this long is not paired. */
    private static final int PRESENT_MILLIS = 3 * Pairing.ASK_MILLIS;
    /** Nor is a pairing kept for longer than its room waits. */
    private static final int KEPT_MILLIS = 15_000;
    /** How far apart two ratings may be: at first, and more with each second of waiting. */
    private static final int FIRST_REACH = 200;

    private static final int REACH_PER_SECOND = 50;
    private static final int WIDEST_AFTER_SECONDS = 600;

    private final SqlDatabase database;
    private final Platform platform;

    QuickMatches(SqlDatabase database, Platform platform) {
        this.database = database;
        this.platform = platform;
    }

    public Pairing ask(Member member, String release) {
        return database.write(tables -> {
            String id = Members.lockUnlessBanned(tables, member).id();
            QueueTable queue = tables.queue();
            queue.lock();
            long now = platform.now();
            queue.removeSilent(now - KEPT_MILLIS);
            int rating = (int) tables.ratings().of(id, now).rating();
            QueueTable.Waiting waiting = queue.ask(id, release, rating, now);
            if (!waiting.room().isEmpty()) {
                return new Pairing(waiting.room());
            }
            int reach = FIRST_REACH
                    + REACH_PER_SECOND * (int) Math.min(WIDEST_AFTER_SECONDS, (now - waiting.since()) / 1000);
            return queue.opponentFor(id, release, rating, reach, now - PRESENT_MILLIS)
                    .map(opponent -> {
                        String room = Secrets.id();
                        queue.pair(id, opponent, room, now);
                        return new Pairing(room);
                    })
                    .orElse(new Pairing(""));
        });
    }

    public void cancel(Member member) {
        database.change(tables -> {
            tables.queue().lock();
            tables.queue().remove(member.id());
        });
    }

    /** The two who were paired for this room, once only, and only to one of them. Otherwise none. */
    public List<String> claim(String room, String playerId) {
        List<String> paired = database.write(tables -> {
            tables.queue().lock();
            return tables.queue().claim(room, playerId);
        });
        return paired.size() == 2 ? paired : List.of();
    }
}
