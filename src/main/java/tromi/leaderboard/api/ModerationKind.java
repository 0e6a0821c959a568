package tromi.leaderboard.api;

/** What an admin can do. Its target is the id of a game, mode, contest or report, or a player's name. */
public enum ModerationKind {
    HIDE_GAME,
    HIDE_MODE,
    HIDE_CONTEST,
    BAN,
    RENAME,
    DISMISS_REPORT
}
