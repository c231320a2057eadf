-- A session's state is its history: each change adds a row stamped with the number of its event,
-- and the state at any event is the latest row at or before it.

CREATE TABLE sessions (
    id      TEXT PRIMARY KEY,
    title   TEXT NOT NULL,
    mode    TEXT NOT NULL,
    options TEXT NOT NULL, -- JSON
    created TEXT NOT NULL,
    updated TEXT NOT NULL
);

CREATE TABLE events (
    session_id TEXT NOT NULL REFERENCES sessions ON DELETE CASCADE,
    seq        INTEGER NOT NULL,
    time       TEXT NOT NULL,
    type       TEXT NOT NULL,
    payload    TEXT NOT NULL, -- JSON object
    large      TEXT,          -- JSON object: the payload's large members, as hashes of blobs of JSON
    PRIMARY KEY (session_id, seq)
) WITHOUT ROWID;

-- Not shared between sessions, so that deleting one leaves nothing of it.
CREATE TABLE blobs (
    hash       TEXT NOT NULL, -- SHA-256
    session_id TEXT NOT NULL REFERENCES sessions ON DELETE CASCADE,
    data       BLOB NOT NULL,
    PRIMARY KEY (hash, session_id)
);
CREATE INDEX blobs_by_session ON blobs (session_id);

CREATE TABLE cells (
    id              TEXT PRIMARY KEY,
    session_id      TEXT NOT NULL REFERENCES sessions ON DELETE CASCADE,
    former_position INTEGER -- where it was when it was last deleted
) WITHOUT ROWID;
CREATE INDEX cells_by_session ON cells (session_id);

-- The text is the first `head` bytes of the blob `base`, then `middle`, then its last `tail` bytes.
-- So a keystroke costs a few bytes, and any version is one step from a stored text.
CREATE TABLE cell_versions (
    cell_id  TEXT NOT NULL REFERENCES cells ON DELETE CASCADE,
    seq      INTEGER NOT NULL,
    kind     TEXT NOT NULL,
    language TEXT NOT NULL,
    base     TEXT,
    head     INTEGER NOT NULL,
    middle   BLOB NOT NULL,
    tail     INTEGER NOT NULL,
    PRIMARY KEY (cell_id, seq)
) WITHOUT ROWID;

-- `seq` is that of a run_finished event.
CREATE TABLE cell_runs (
    cell_id TEXT NOT NULL REFERENCES cells ON DELETE CASCADE,
    seq     INTEGER NOT NULL,
    PRIMARY KEY (cell_id, seq)
) WITHOUT ROWID;

-- Which cells the notebook shows, in order.
CREATE TABLE layouts (
    session_id TEXT NOT NULL REFERENCES sessions ON DELETE CASCADE,
    seq        INTEGER NOT NULL,
    cell_ids   TEXT NOT NULL, -- separated by spaces
    PRIMARY KEY (session_id, seq)
);

CREATE TABLE file_versions (
    session_id TEXT NOT NULL REFERENCES sessions ON DELETE CASCADE,
    name       TEXT NOT NULL,
    seq        INTEGER NOT NULL,
    hash       TEXT, -- of a blob; null where the file was deleted
    size       INTEGER NOT NULL,
    PRIMARY KEY (session_id, name, seq)
) WITHOUT ROWID;

-- A reply's row is rewritten as it streams, and its event is added when it ends.
CREATE TABLE messages (
    number     INTEGER PRIMARY KEY,
    id         TEXT NOT NULL UNIQUE,
    session_id TEXT NOT NULL REFERENCES sessions ON DELETE CASCADE,
    role       TEXT NOT NULL,
    mode       TEXT NOT NULL,
    cell_id    TEXT,
    content    TEXT NOT NULL,
    status     TEXT NOT NULL,
    label      TEXT,
    error      TEXT,
    evidence   TEXT NOT NULL, -- JSON
    notices    TEXT NOT NULL, -- JSON
    time       TEXT NOT NULL
);
CREATE INDEX messages_by_session ON messages (session_id, number);
