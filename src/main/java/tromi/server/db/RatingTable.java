package tromi.server.db;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.jdbi.v3.core.Handle;
import tromi.leaderboard.Glicko;
import tromi.leaderboard.api.BoardSlice;
import tromi.leaderboard.api.RatingBoard;
import tromi.leaderboard.api.RatingRow;

/** The ratings of those who have played a quick match. */
public final class RatingTable {
    private static final String LISTED = "ratings r JOIN players p ON p.id = r.player_id WHERE p.banned = 0";

    private final Handle handle;

    RatingTable(Handle handle) {
        this.handle = handle;
    }

    public Glicko of(String playerId, long now) {
        return handle.select("SELECT * FROM ratings WHERE player_id = ?", playerId)
                .map((row, unused) -> glickoOf(row, now))
                .findOne()
                .orElse(Glicko.NEW);
    }

    public void addMatch(String playerId, Glicko after, boolean won, long now) {
        handle.execute("""
                INSERT INTO ratings (player_id, rating, deviation, volatility, matches, wins, played) VALUES (?, ?, ?, ?, 1, ?, ?)
                ON CONFLICT (player_id) DO UPDATE SET rating = excluded.rating, deviation = excluded.deviation,
                    volatility = excluded.volatility, matches = ratings.matches + 1, wins = ratings.wins + excluded.wins,
                    played = excluded.played""", playerId, after.rating(), after.deviation(), after.volatility(), won ? 1 : 0, now);
    }

    /** The asker's id may be empty. */
    public RatingBoard board(int offset, String askerId, long now) {
        AtomicInteger place = new AtomicInteger(offset);
        List<RatingRow> rows = handle.select(
                        "SELECT r.*, p.name FROM " + LISTED + " ORDER BY r.rating DESC, r.player_id LIMIT ? OFFSET ?",
                        BoardSlice.ROWS,
                        offset)
                .map((row, unused) -> rowOf(row, place.incrementAndGet(), now))
                .list();
        RatingRow own = handle.select("SELECT r.*, p.name FROM " + LISTED + " AND p.id = ?", askerId)
                .map((row, unused) -> rowOf(row, placeOf(row.getDouble("rating"), askerId), now))
                .findOne()
                .orElse(null);
        return new RatingBoard(
                handle.select("SELECT COUNT(*) FROM " + LISTED).mapTo(int.class).one(), offset, rows, own);
    }

    private int placeOf(double rating, String playerId) {
        return handle.select(
                        "SELECT COUNT(*) FROM " + LISTED + " AND (r.rating > ? OR (r.rating = ? AND r.player_id <= ?))",
                        rating,
                        rating,
                        playerId)
                .mapTo(int.class)
                .one();
    }

    private static RatingRow rowOf(ResultSet row, int place, long now) throws SQLException {
        Glicko glicko = glickoOf(row, now);
        return new RatingRow(
                place,
                row.getString("name"),
                (int) Math.round(glicko.rating()),
                glicko.isProvisional(),
                row.getInt("matches"),
                row.getInt("wins"));
    }

    /** Each match is a rating period, and so is each week without one. */
    private static Glicko glickoOf(ResultSet row, long now) throws SQLException {
        double idle = Math.max(0, now - row.getLong("played"));
        return new Glicko(row.getDouble("rating"), row.getDouble("deviation"), row.getDouble("volatility"))
                .afterIdle(idle / Duration.ofDays(7).toMillis());
    }
}
