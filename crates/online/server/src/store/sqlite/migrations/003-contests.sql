-- `json` holds a `Contest`, or an `Entrant`.

CREATE TABLE contests (
    id BLOB PRIMARY KEY,
    ends INTEGER NOT NULL,
    -- Counts the changes to the contest and its entrants.
    changes INTEGER NOT NULL DEFAULT 0,
    json TEXT NOT NULL
) STRICT;

CREATE TABLE entrants (
    contest BLOB NOT NULL,
    id BLOB NOT NULL,
    revision INTEGER NOT NULL,
    json TEXT NOT NULL,
    code TEXT,
    PRIMARY KEY (contest, id)
) STRICT;
