-- Homework: a session's handout, where its items came from, and the checks that tick them.

CREATE TABLE handouts (
    session_id TEXT PRIMARY KEY REFERENCES sessions ON DELETE CASCADE,
    name       TEXT NOT NULL,
    hash       TEXT NOT NULL, -- of the blob that holds the file
    sheet      TEXT NOT NULL, -- of the blob that holds its text, as JSON
    findings   TEXT NOT NULL  -- JSON: its format, language, deadline and the files to hand in
) WITHOUT ROWID;

-- The learner's choice, which goes before what was found in the handout.
CREATE TABLE deadlines (
    session_id TEXT PRIMARY KEY REFERENCES sessions ON DELETE CASCADE,
    time       TEXT
) WITHOUT ROWID;

-- A place is in the session's present handout, so it has no history.
ALTER TABLE items ADD COLUMN quote TEXT;
ALTER TABLE items ADD COLUMN place TEXT; -- JSON

ALTER TABLE item_versions ADD COLUMN proved   INTEGER NOT NULL DEFAULT 0;
ALTER TABLE item_versions ADD COLUMN origin   TEXT    NOT NULL DEFAULT 'learner';
ALTER TABLE item_versions ADD COLUMN part     TEXT    NOT NULL DEFAULT '';
ALTER TABLE item_versions ADD COLUMN cell_ids TEXT    NOT NULL DEFAULT ''; -- separated by spaces
UPDATE item_versions SET origin = 'exercise', proved = status = 'done' WHERE checked;
ALTER TABLE item_versions DROP COLUMN checked;

-- The present only: the events hold their history.
CREATE TABLE checks (
    number       INTEGER PRIMARY KEY,
    id           TEXT NOT NULL UNIQUE,
    session_id   TEXT NOT NULL REFERENCES sessions ON DELETE CASCADE,
    state        TEXT NOT NULL,
    definition   TEXT NOT NULL, -- JSON
    item_id      TEXT,
    cell_id      TEXT,
    file         TEXT,
    quote        TEXT,
    place        TEXT,          -- JSON
    is_slight    INTEGER NOT NULL,
    result       TEXT,          -- JSON
    fingerprint  TEXT           -- of all that the result depends on
);
CREATE INDEX checks_by_session ON checks (session_id, number);
