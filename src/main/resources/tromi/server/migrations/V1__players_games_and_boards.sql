-- For SQLite and PostgreSQL alike. Times are milliseconds since 1970, flags are 0 or 1, and secrets are SHA-256 hashes.

CREATE TABLE players (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    -- Equal for the spellings of one name.
    name_key TEXT NOT NULL UNIQUE,
    recovery_hash TEXT NOT NULL UNIQUE,
    joined BIGINT NOT NULL,
    banned INTEGER NOT NULL DEFAULT 0
);

CREATE TABLE tokens (
    hash TEXT PRIMARY KEY,
    player_id TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    issued BIGINT NOT NULL
);
CREATE INDEX tokens_by_player ON tokens (player_id, issued);

CREATE TABLE link_codes (
    player_id TEXT PRIMARY KEY REFERENCES players (id) ON DELETE CASCADE,
    hash TEXT NOT NULL UNIQUE,
    expires BIGINT NOT NULL
);

CREATE TABLE modes (
    id TEXT PRIMARY KEY,
    -- JSON: a built-in mode's id, or a mode's object.
    file TEXT NOT NULL,
    name TEXT NOT NULL,
    ranking TEXT NOT NULL,
    games INTEGER NOT NULL DEFAULT 0,
    author_id TEXT REFERENCES players (id) ON DELETE SET NULL,
    published BIGINT,
    hidden INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX modes_by_author ON modes (author_id);

CREATE TABLE dailies (
    day INTEGER PRIMARY KEY,
    seed INTEGER NOT NULL
);

CREATE TABLE contests (
    id TEXT PRIMARY KEY,
    title TEXT NOT NULL,
    mode_file TEXT NOT NULL,
    starts BIGINT NOT NULL,
    ends BIGINT NOT NULL,
    tries INTEGER NOT NULL,
    -- Null if each game has its own.
    seed INTEGER,
    host_id TEXT REFERENCES players (id) ON DELETE SET NULL,
    hidden INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX contests_by_end ON contests (ends);
CREATE INDEX contests_by_host ON contests (host_id);

CREATE TABLE tickets (
    id TEXT PRIMARY KEY,
    player_id TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    mode_id TEXT NOT NULL,
    board TEXT NOT NULL,
    seed INTEGER NOT NULL,
    issued BIGINT NOT NULL,
    spent INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX tickets_by_player ON tickets (player_id, board, issued);

CREATE TABLE games (
    id TEXT PRIMARY KEY,
    -- Equal for copies of one game.
    fingerprint TEXT NOT NULL UNIQUE,
    player_id TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    mode_id TEXT NOT NULL REFERENCES modes (id),
    board TEXT NOT NULL,
    -- What it is ranked by, negated where less is better; 0 if it has no rank.
    merit INTEGER NOT NULL,
    state TEXT NOT NULL,
    score INTEGER NOT NULL,
    lines INTEGER NOT NULL,
    placed INTEGER NOT NULL,
    frames INTEGER NOT NULL,
    seed INTEGER NOT NULL,
    received BIGINT NOT NULL,
    own_id TEXT NOT NULL,
    own_time BIGINT NOT NULL,
    hidden INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX games_by_player ON games (player_id, received, id);

CREATE TABLE replays (
    game_id TEXT PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
    file TEXT NOT NULL
);

-- Each player's best game on each board. It and board_counts follow from the games.
CREATE TABLE bests (
    board TEXT NOT NULL,
    player_id TEXT NOT NULL REFERENCES players (id),
    game_id TEXT NOT NULL,
    merit INTEGER NOT NULL,
    received BIGINT NOT NULL,
    PRIMARY KEY (player_id, board)
);
CREATE INDEX bests_in_order ON bests (board, merit DESC, received, game_id);

-- How many of a board's bests lie in each narrow range of merit, named by the range's top.
CREATE TABLE board_counts (
    board TEXT NOT NULL,
    top INTEGER NOT NULL,
    players INTEGER NOT NULL,
    PRIMARY KEY (board, top)
);

CREATE TABLE reports (
    id TEXT PRIMARY KEY,
    reporter_id TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    kind TEXT NOT NULL,
    target TEXT NOT NULL,
    label TEXT NOT NULL,
    -- The player whose name or game it is about.
    owner_id TEXT REFERENCES players (id) ON DELETE CASCADE,
    body TEXT NOT NULL,
    made BIGINT NOT NULL,
    hidden INTEGER NOT NULL DEFAULT 0,
    UNIQUE (reporter_id, kind, target)
);
CREATE INDEX reports_by_owner ON reports (owner_id);

CREATE TABLE moderation_log (
    id TEXT PRIMARY KEY,
    kind TEXT NOT NULL,
    target TEXT NOT NULL,
    label TEXT NOT NULL,
    owner_id TEXT REFERENCES players (id) ON DELETE CASCADE,
    new_name TEXT NOT NULL,
    admin TEXT NOT NULL,
    made BIGINT NOT NULL,
    undone_by TEXT NOT NULL DEFAULT ''
);
CREATE INDEX moderation_log_by_owner ON moderation_log (owner_id);
