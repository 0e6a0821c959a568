package tromi.leaderboard.api;

import tromi.leaderboard.Category;
import tromi.replay.Setup;

/** Which of a server's games may be compared with each other. */
public enum GameCategory {
    /** Dealt by the server, and sent in time. */
    RANKED,
    /** As ranked by its own labels, but with no ticket or sent late. */
    OFFLINE,
    DAILY,
    CONTEST,
    CHOSEN_SEED,
    ASSISTED,
    BOT;

    /** For a game that the server cannot vouch for, by its own labels. */
    public static GameCategory unvouched(Setup setup) {
        return switch (Category.of(setup)) {
            case RANKED -> OFFLINE;
            case DAILY, CHOSEN_SEED -> CHOSEN_SEED;
            case ASSISTED -> ASSISTED;
            case BOT -> BOT;
        };
    }
}
