-- Ids are 16 bytes. Times are milliseconds since 1970, UTC.

CREATE TABLE boards (
    id INTEGER PRIMARY KEY,
    -- crypt/1/normal/score/all
    key TEXT NOT NULL UNIQUE,
    -- Null on an all-time board.
    date TEXT,
    -- How many rows it has.
    size INTEGER NOT NULL DEFAULT 0
) STRICT;

-- Only players who have a row. The id is the hash of the key.
CREATE TABLE players (
    id BLOB PRIMARY KEY,
    name TEXT NOT NULL
) STRICT, WITHOUT ROWID;

-- Only the runs behind a row.
CREATE TABLE runs (
    id BLOB NOT NULL UNIQUE,
    player BLOB NOT NULL,
    game TEXT NOT NULL,
    daily TEXT,
    score INTEGER NOT NULL,
    millis INTEGER NOT NULL,
    sent INTEGER NOT NULL,
    code TEXT NOT NULL
) STRICT;

-- The rows. A position sorts best first, and from its 15th byte on it is the run's id.
CREATE TABLE entries (
    board INTEGER NOT NULL,
    position BLOB NOT NULL,
    player BLOB NOT NULL,
    PRIMARY KEY (board, position)
) STRICT, WITHOUT ROWID;

CREATE UNIQUE INDEX entries_by_player ON entries (player, board);

-- How many of a board's rows lie from one position up to the next span's. The first span starts at x''.
CREATE TABLE spans (
    board INTEGER NOT NULL,
    start BLOB NOT NULL,
    size INTEGER NOT NULL,
    PRIMARY KEY (board, start)
) STRICT, WITHOUT ROWID;

-- Who first sent each run. Null if a moderator removed it.
CREATE TABLE claims (
    run BLOB PRIMARY KEY,
    player BLOB
) STRICT, WITHOUT ROWID;

CREATE TABLE bans (
    player BLOB PRIMARY KEY
) STRICT, WITHOUT ROWID;

CREATE TABLE tickets (
    id BLOB PRIMARY KEY,
    -- JSON, in which the seed is text.
    terms TEXT NOT NULL,
    used INTEGER NOT NULL DEFAULT 0,
    expires INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

-- A try at a daily begins with its ticket, and is over once a run arrives or the player forfeits.
CREATE TABLE tries (
    daily TEXT NOT NULL,
    player BLOB NOT NULL,
    is_over INTEGER NOT NULL,
    expires INTEGER NOT NULL,
    PRIMARY KEY (daily, player)
) STRICT, WITHOUT ROWID;
