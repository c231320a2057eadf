-- Practice: checklists, the sessions of exercises, and the learner's record.

CREATE TABLE items (
    id         TEXT PRIMARY KEY,
    session_id TEXT NOT NULL REFERENCES sessions ON DELETE CASCADE
) WITHOUT ROWID;
CREATE INDEX items_by_session ON items (session_id);

-- An event adds a row for each item of the checklist that it changes or shifts.
CREATE TABLE item_versions (
    item_id  TEXT NOT NULL REFERENCES items ON DELETE CASCADE,
    seq      INTEGER NOT NULL,
    text     TEXT NOT NULL,
    status   TEXT NOT NULL,
    checked  INTEGER NOT NULL,
    position INTEGER NOT NULL, -- -1 where the item was deleted
    PRIMARY KEY (item_id, seq)
) WITHOUT ROWID;

-- Set when the session is made. The rest of its practice is in its events.
CREATE TABLE session_exercises (
    session_id  TEXT PRIMARY KEY REFERENCES sessions ON DELETE CASCADE,
    exercise_id TEXT NOT NULL,
    cell_id     TEXT NOT NULL -- holds the answer
) WITHOUT ROWID;
CREATE INDEX sessions_by_exercise ON session_exercises (exercise_id);

-- Partial, so that typing does not pay for it.
CREATE INDEX practice_events ON events (session_id, type, seq) WHERE type GLOB 'practice_*';

-- Only ever added to, or emptied. It outlives the sessions that it names, so it holds no code.
CREATE TABLE learner_records (
    number      INTEGER PRIMARY KEY,
    time        INTEGER NOT NULL, -- microseconds since 1970
    kind        TEXT NOT NULL,
    exercise_id TEXT NOT NULL,
    session_id  TEXT NOT NULL,
    is_repeat   INTEGER NOT NULL,
    passed      INTEGER NOT NULL,
    helped      INTEGER NOT NULL,
    mistake     TEXT,
    confidence  INTEGER NOT NULL,
    reflection  TEXT
);
