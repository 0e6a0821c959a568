package tromi.leaderboard;

import tromi.replay.Replay;
import tromi.replay.Result;
import tromi.replay.SeedSource;
import tromi.replay.Setup;

/**
 * A name's best game.
 *
 * @param time when it ended, in milliseconds since 1970
 * @param replay the path of its replay file, from the board's folder
 * @param seed {@link #NO_SEED} unless it was chosen
 */
public record BoardRow(String name, long time, int score, int lines, int frames, String replay, int seed) {
    public static final int NO_SEED = -1;

    public BoardRow(String name, long time, int score, int lines, int frames, String replay) {
        this(name, time, score, lines, frames, replay, NO_SEED);
    }

    public static BoardRow of(Replay replay, String path) {
        Result claim = replay.claim();
        Setup setup = replay.setup();
        int seed = setup.seedFrom() == SeedSource.CHOSEN ? setup.startState().seed() : NO_SEED;
        return new BoardRow(replay.name(), replay.time(), claim.score(), claim.lines(), claim.frames(), path, seed);
    }
}
