-- A seal stands for a player in one matter, without giving their id away. New tries and tickets hold one for the id.
-- A position may now have 34 bytes. Its last 16 are still the run's id.

-- Set when the sender removes their rows. `player` is then their seal.
ALTER TABLE claims ADD COLUMN sealed INTEGER NOT NULL DEFAULT 0;

CREATE INDEX claims_by_player ON claims (player);

ALTER TABLE runs ADD COLUMN ties_by_arrival INTEGER NOT NULL DEFAULT 0;

-- One row, which health checks write.
CREATE TABLE probes (
    id INTEGER PRIMARY KEY,
    noise BLOB NOT NULL
) STRICT;
