package tromi.server.db;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import tromi.leaderboard.api.BoardId;
import tromi.leaderboard.api.BoardPosition;
import tromi.leaderboard.api.LiveRow;

/**
 * Reads boards. A place is the sum of the counts of the better ranges of merit, and a count within one range, so it
 * takes about as long on a board of any size.
 */
public final class BoardReader {
    private static final int ROWS_EACH_SIDE = 2;
    private static final String ROWS = """
            SELECT b.game_id, b.merit, b.received, p.name, g.score, g.lines, g.frames
            FROM (%s) b JOIN players p ON p.id = b.player_id JOIN games g ON g.id = b.game_id
            ORDER BY b.merit DESC, b.received, b.game_id""";
    private static final String IN_ORDER = " ORDER BY merit DESC, received, game_id LIMIT ?";

    private record Best(int merit, LiveRow row) {
        LiveRow at(int place) {
            return new LiveRow(place, row.game(), row.name(), row.time(), row.score(), row.lines(), row.frames());
        }
    }

    private final Handle handle;

    BoardReader(Handle handle) {
        this.handle = handle;
    }

    public int total(BoardId board) {
        return playersInRangesAbove(board, Integer.MIN_VALUE);
    }

    public List<LiveRow> rows(BoardId board, int offset, int most) {
        record Start(int top, int before) {}
        Optional<Start> start = handle.select("""
                SELECT top, so_far - players AS before_it FROM (
                    SELECT top, players, SUM(players) OVER (ORDER BY top DESC) AS so_far FROM board_counts WHERE board = ?
                ) ranges WHERE so_far > ? ORDER BY top DESC LIMIT 1""", board.toString(), offset)
                .map((row, context) -> new Start(row.getInt("top"), row.getInt("before_it")))
                .findOne();
        List<Best> bests = start.isEmpty()
                ? List.of()
                : select(
                        "SELECT * FROM bests WHERE board = ? AND merit <= ?" + IN_ORDER + " OFFSET ?",
                        board.toString(),
                        start.get().top(),
                        most,
                        offset - start.get().before());
        List<LiveRow> rows = new ArrayList<>();
        int place = 0;
        for (Best best : bests) {
            if (rows.isEmpty()) {
                place = placeOf(board, best.merit());
            } else if (best.merit() != bests.get(rows.size() - 1).merit()) {
                place = offset + rows.size() + 1;
            }
            rows.add(best.at(place));
        }
        return rows;
    }

    /** The best of those whose names have this in their keys. */
    public List<LiveRow> search(BoardId board, String key, int most) {
        String pattern = "%" + key.replaceAll("[!%_]", "!$0") + "%";
        return select(
                        "SELECT * FROM bests WHERE board = ? AND player_id IN (SELECT id FROM players WHERE name_key LIKE ? ESCAPE '!')"
                                + IN_ORDER,
                        board.toString(),
                        pattern,
                        most)
                .stream()
                .map(best -> best.at(placeOf(board, best.merit())))
                .toList();
    }

    public List<LiveRow> around(BoardId board, String playerId) {
        return bestOf(board, playerId)
                .map(own -> {
                    int equalsBefore = handle.select(
                                    """
                            SELECT COUNT(*) FROM bests
                            WHERE board = ? AND merit = ? AND (received < ? OR (received = ? AND game_id < ?))""",
                                    board.toString(),
                                    own.merit(),
                                    own.row().time(),
                                    own.row().time(),
                                    own.row().game())
                            .mapTo(int.class)
                            .one();
                    int before = placeOf(board, own.merit()) - 1 + equalsBefore;
                    return rows(board, Math.max(0, before - ROWS_EACH_SIDE), 2 * ROWS_EACH_SIDE + 1);
                })
                .orElse(List.of());
    }

    public Optional<BoardPosition> position(BoardId board, String playerId) {
        return bestOf(board, playerId).map(own -> {
            LiveRow ahead = select(
                            "SELECT * FROM bests WHERE board = ? AND merit > ? ORDER BY merit, received DESC, game_id DESC LIMIT 1",
                            board.toString(),
                            own.merit())
                    .stream()
                    .map(best -> best.at(placeOf(board, best.merit())))
                    .findFirst()
                    .orElse(null);
            return new BoardPosition(board, total(board), own.at(placeOf(board, own.merit())), ahead);
        });
    }

    /** Those of all time that they have a row on. */
    public List<BoardId> boardsOf(String playerId) {
        return handle
                .select("SELECT board FROM bests WHERE player_id = ? ORDER BY board", playerId)
                .mapTo(String.class)
                .list()
                .stream()
                .map(BoardId::parse)
                .filter(board -> board.period() == BoardId.ALL_TIME)
                .toList();
    }

    public boolean hasRows(BoardId board) {
        return handle.select("SELECT 1 FROM board_counts WHERE board = ? LIMIT 1", board.toString())
                .mapTo(int.class)
                .findOne()
                .isPresent();
    }

    private Optional<Best> bestOf(BoardId board, String playerId) {
        return select("SELECT * FROM bests WHERE player_id = ? AND board = ?", playerId, board.toString()).stream()
                .findFirst();
    }

    private int placeOf(BoardId board, int merit) {
        int top = Entry.topOfRange(merit);
        return 1
                + playersInRangesAbove(board, top)
                + handle.select(
                                "SELECT COUNT(*) FROM bests WHERE board = ? AND merit > ? AND merit <= ?",
                                board.toString(),
                                merit,
                                top)
                        .mapTo(int.class)
                        .one();
    }

    private int playersInRangesAbove(BoardId board, int top) {
        return handle.select(
                        "SELECT COALESCE(SUM(players), 0) FROM board_counts WHERE board = ? AND top > ?",
                        board.toString(),
                        top)
                .mapTo(int.class)
                .one();
    }

    private List<Best> select(String bests, Object... arguments) {
        return handle.select(ROWS.formatted(bests), arguments)
                .map((row, context) -> new Best(
                        row.getInt("merit"),
                        new LiveRow(
                                0,
                                row.getString("game_id"),
                                row.getString("name"),
                                row.getLong("received"),
                                row.getInt("score"),
                                row.getInt("lines"),
                                row.getInt("frames"))))
                .list();
    }
}
