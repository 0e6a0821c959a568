package tromi.server.db;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.statement.StatementContext;
import tromi.engine.GameState;
import tromi.leaderboard.api.BoardId;
import tromi.leaderboard.api.GameCategory;
import tromi.leaderboard.api.GameSummary;
import tromi.player.grade.Standing;
import tromi.replay.Replay;
import tromi.replay.ReplayFile;
import tromi.replay.Result;
import tromi.rules.Modes;
import tromi.rules.goal.Ranking;
import tromi.server.Refusal;

/** The stored games and their replays. */
public final class GameTable {
    private static final String SUMMARY = """
            SELECT g.*, p.name, m.name AS mode_name, m.ranking
            FROM games g JOIN players p ON p.id = g.player_id JOIN modes m ON m.id = g.mode_id\s""";
    private static final String IN_PUBLIC = " AND g.hidden = 0 AND p.banned = 0 AND m.hidden = 0";

    private final Handle handle;

    GameTable(Handle handle) {
        this.handle = handle;
    }

    public void add(Entry entry, String fingerprint, Replay replay) {
        Result result = replay.claim();
        handle.execute(
                """
                INSERT INTO games (id, fingerprint, player_id, mode_id, board, merit, state, score, lines, placed, frames, seed,
                    received, own_id, own_time)
                VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)""",
                entry.gameId(),
                fingerprint,
                entry.playerId(),
                replay.setup().mode().id(),
                entry.board().toString(),
                entry.merit(),
                result.state().name(),
                result.score(),
                result.lines(),
                result.placed(),
                result.frames(),
                replay.setup().startState().seed(),
                entry.received(),
                replay.id(),
                Math.max(0, replay.time()));
        // The name is the player's of the day, and is put in when the replay is served.
        handle.execute(
                "INSERT INTO replays (game_id, file) VALUES (?, ?)",
                entry.gameId(),
                ReplayFile.write(replay).remove("name").toString());
    }

    public Optional<Entry> withFingerprint(String fingerprint) {
        return handle.select("SELECT * FROM games WHERE fingerprint = ?", fingerprint)
                .map(Entry::of)
                .findOne();
    }

    /** Empty if the public may not see it, unless it is this player's own. */
    public Optional<GameSummary> summary(String id, String askerId) {
        return handle.select(SUMMARY + "WHERE g.id = ? AND (g.player_id = ? OR (1 = 1" + IN_PUBLIC + "))", id, askerId)
                .map(GameTable::summaryOf)
                .findOne();
    }

    public Optional<GameSummary> summaryEvenIfHidden(String id) {
        return handle.select(SUMMARY + "WHERE g.id = ?", id)
                .map(GameTable::summaryOf)
                .findOne();
    }

    /** With the server's name and date, as its row has them. */
    public JsonObject replay(GameSummary game) {
        String file = Refusal.ifMissing(handle.select("SELECT file FROM replays WHERE game_id = ?", game.id())
                .mapTo(String.class)
                .findOne());
        return Json.parse(file).asObject().set("name", game.name()).set("time", game.time());
    }

    public List<GameSummary> latest(String playerId, int most) {
        return handle.select(
                        SUMMARY + "WHERE g.player_id = ?" + IN_PUBLIC + " ORDER BY g.received DESC, g.id DESC LIMIT ?",
                        playerId,
                        most)
                .map(GameTable::summaryOf)
                .list();
    }

    /** For the player themself, so hidden ones too: in the order that they arrived. */
    public List<GameSummary> from(String playerId, int offset, int most) {
        return handle.select(
                        SUMMARY + "WHERE g.player_id = ? ORDER BY g.received, g.id LIMIT ? OFFSET ?",
                        playerId,
                        most,
                        offset)
                .map(GameTable::summaryOf)
                .list();
    }

    public int count(String playerId) {
        return handle.select("SELECT COUNT(*) FROM games WHERE player_id = ?", playerId)
                .mapTo(int.class)
                .one();
    }

    /** As their browser works it out, from the same games in the same order. */
    public Standing standing(String playerId) {
        return handle.select(
                        "SELECT placed, score FROM games WHERE player_id = ? AND board IN (?, ?) AND hidden = 0 ORDER BY own_time, own_id",
                        playerId,
                        BoardId.of(GameCategory.RANKED, Modes.TROMI.id()).toString(),
                        BoardId.of(GameCategory.OFFLINE, Modes.TROMI.id()).toString())
                .reduceResultSet(
                        Standing.NEWCOMER,
                        (before, row, context) -> before.afterGame(true, row.getInt("placed"), row.getInt("score"))
                                .after());
    }

    /** Those that may stand on a board, in the order that they arrived. */
    public List<Entry> entries(String playerId) {
        return handle.select("SELECT * FROM games WHERE player_id = ? AND hidden = 0 ORDER BY received, id", playerId)
                .map(Entry::of)
                .list();
    }

    private static GameSummary summaryOf(ResultSet row, StatementContext unused) throws SQLException {
        return new GameSummary(
                row.getString("id"),
                row.getString("name"),
                BoardId.parse(row.getString("board")),
                row.getString("mode_id"),
                row.getString("mode_name"),
                Ranking.valueOf(row.getString("ranking")),
                row.getLong("received"),
                new Result(
                        GameState.valueOf(row.getString("state")),
                        row.getInt("score"),
                        row.getInt("lines"),
                        row.getInt("placed"),
                        row.getInt("frames")),
                row.getInt("seed"),
                row.getString("own_id"),
                row.getLong("own_time"));
    }
}
