CREATE TABLE matches (
    id TEXT PRIMARY KEY,
    file TEXT NOT NULL
);

-- The joined players of each match. It is deleted when one of them leaves.
CREATE TABLE match_players (
    match_id TEXT NOT NULL REFERENCES matches (id) ON DELETE CASCADE,
    player_id TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    PRIMARY KEY (match_id, player_id)
);
CREATE INDEX match_players_by_player ON match_players (player_id);

CREATE TABLE ratings (
    player_id TEXT PRIMARY KEY REFERENCES players (id) ON DELETE CASCADE,
    rating DOUBLE PRECISION NOT NULL,
    deviation DOUBLE PRECISION NOT NULL,
    volatility DOUBLE PRECISION NOT NULL,
    matches INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    played BIGINT NOT NULL
);
CREATE INDEX ratings_in_order ON ratings (rating DESC, player_id);

-- Those who wait for a quick match, or have just been paired.
CREATE TABLE match_queue (
    player_id TEXT PRIMARY KEY REFERENCES players (id) ON DELETE CASCADE,
    page_release TEXT NOT NULL,
    rating INTEGER NOT NULL,
    since BIGINT NOT NULL,
    asked BIGINT NOT NULL,
    -- Empty until they are paired.
    room TEXT NOT NULL DEFAULT '',
    -- Whether an instance has made the room.
    claimed INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX match_queue_by_room ON match_queue (room, asked);

-- Its one row is locked by whoever pairs players.
CREATE TABLE match_queue_lock (id INTEGER PRIMARY KEY);
INSERT INTO match_queue_lock VALUES (1);
