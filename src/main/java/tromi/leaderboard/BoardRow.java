package tromi.leaderboard;

import tromi.replay.Replay;
import tromi.replay.Result;

/**
 * A name's best game.
 *
 * @param time when it ended, in milliseconds since 1970
 * @param replay the path of its replay file, from the board's folder
 */
public record BoardRow(String name, long time, int score, int lines, int frames, String replay) {
    public static BoardRow of(Replay replay, String path) {
        Result claim = replay.claim();
        return new BoardRow(replay.name(), replay.time(), claim.score(), claim.lines(), claim.frames(), path);
    }
}
