-- The timeline: lanes to seek along, small versions, annotations and branches.

-- See notebook/lane.h. An edit's is null, so that typing does not pay for the index.
ALTER TABLE events ADD COLUMN lane TEXT;
UPDATE events SET lane = CASE
    WHEN type = 'run_finished'
        THEN iif(json_extract(payload, '$.outcome') IN ('ok', 'stopped'), 'run', 'error')
    WHEN type IN ('practice_checked', 'checks_run')
        THEN iif(coalesce(
                     json_extract(payload, '$.grade.all_passed'),
                     (SELECT json_extract(CAST(data AS TEXT), '$.all_passed') FROM blobs
                      WHERE hash = json_extract(large, '$.grade'))),
                 'run', 'error')
    WHEN type GLOB 'tutor_*' OR type GLOB 'practice_*hinted' OR type = 'practice_diagnosed'
        THEN 'hint'
    WHEN type = 'solution_shown' THEN 'reveal'
    WHEN type = 'mode_changed' THEN 'mode'
    WHEN type GLOB 'item_*' OR type GLOB 'check_*' OR type IN ('handout_added', 'checklist_refined')
        THEN 'checklist'
    ELSE 'other'
END WHERE type NOT GLOB 'cell_*' AND type NOT GLOB 'file_*';
CREATE INDEX events_by_lane ON events (session_id, lane, seq) WHERE lane IS NOT NULL;

CREATE INDEX title_events ON events (session_id, seq)
    WHERE type IN ('session_created', 'session_renamed');

-- Above 0, `head` and `tail` are of the version before this one, and not of a blob. It counts the
-- versions since the last that stands alone.
ALTER TABLE cell_versions ADD COLUMN links INTEGER NOT NULL DEFAULT 0;

-- The present only: the events hold their history.
CREATE TABLE annotations (
    id          TEXT PRIMARY KEY,
    session_id  TEXT NOT NULL REFERENCES sessions ON DELETE CASCADE,
    at          INTEGER NOT NULL, -- the event that it is about
    added       INTEGER NOT NULL, -- the event that made it
    text        TEXT NOT NULL,
    is_dictated INTEGER NOT NULL
);
CREATE INDEX annotations_by_session ON annotations (session_id, at, added);

-- The two sessions' events are the same up to `at`. The parent may have been deleted.
CREATE TABLE branches (
    session_id TEXT PRIMARY KEY REFERENCES sessions ON DELETE CASCADE,
    parent_id  TEXT NOT NULL,
    at         INTEGER NOT NULL
) WITHOUT ROWID;
CREATE INDEX branches_by_parent ON branches (parent_id);

-- Sessions that were imported one by one, and so may be another person's. They say nothing of this
-- learner, and nothing of each other.
CREATE TABLE guests (session_id TEXT PRIMARY KEY REFERENCES sessions ON DELETE CASCADE) WITHOUT ROWID;
