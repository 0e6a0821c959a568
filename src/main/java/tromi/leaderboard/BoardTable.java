package tromi.leaderboard;

import java.util.List;
import tromi.replay.Replay;
import tromi.rules.json.FormatException;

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
            throw new FormatException("it is a game of another mode, kind or day than this table's");
        }
        BoardRow played = BoardRow.of(replay, row.replay());
        agree(
                "name",
                FormatException.quote(row.name()),
                FormatException.quote(played.name()),
                row.name().equals(played.name()));
        agree("score", row.score(), played.score());
        agree("lines", row.lines(), played.lines());
        agree("frames", row.frames(), played.frames());
        agree("time", "" + row.time(), "" + played.time(), row.time() == played.time());
    }

    private static void agree(String what, int listed, int played) {
        agree(what, "" + listed, "" + played, listed == played);
    }

    private static void agree(String what, String listed, String played, boolean same) {
        if (!same) {
            throw new FormatException(
                    "the board gives its " + what + " as " + listed + ", but the replay gives " + played);
        }
    }
}
