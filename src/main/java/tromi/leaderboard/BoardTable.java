package tromi.leaderboard;

import java.util.List;
import tromi.replay.Replay;
import tromi.rules.json.FormatException;
import tromi.text.Message;

/** The best game of each name in one division, best first. */
public record BoardTable(Division division, List<BoardRow> rows) {
    /** From 1. Equal results share a place. */
    public int placeOf(BoardRow row) {
        int figure = division.figure(row);
        int low = 0;
        int high = rows.size();
        while (low < high) {
            int middle = (low + high) / 2;
            if (division.ranking().beats(division.figure(rows.get(middle)), figure)) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low + 1;
    }

    /** Plays a row's replay through, and refuses it unless it is the game that the row and this table describe. */
    public void check(BoardRow row, Replay replay) {
        if (!Division.admit(replay).key().equals(division.key())) {
            throw new FormatException(Message.of("error.board.wrongTable"));
        }
        BoardRow played = BoardRow.of(replay, row.replay());
        agree("name", row.name(), played.name());
        agree("score", row.score(), played.score());
        agree("lines", row.lines(), played.lines());
        agree("frames", row.frames(), played.frames());
        agree("time", row.time(), played.time());
        if (row.seed() != BoardRow.NO_SEED) {
            agree("seed", row.seed(), played.seed());
        }
    }

    private static void agree(String key, Object listed, Object played) {
        if (!listed.equals(played)) {
            throw new FormatException(
                    Message.of("error.board.mismatch", "key", key, "listed", shown(listed), "played", shown(played)));
        }
    }

    private static Object shown(Object value) {
        return value instanceof String text ? FormatException.quote(text) : value;
    }
}
