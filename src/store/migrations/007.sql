-- Search. All of it is derived from the other tables when a search is made: see
-- timeline/search/index.h.

-- `seq` is the session's last event when its passages were gathered.
CREATE TABLE search_sessions (
    session_id TEXT PRIMARY KEY REFERENCES sessions ON DELETE CASCADE,
    seq        INTEGER NOT NULL
) WITHOUT ROWID;

-- A row is never changed, and its number is never used again.
CREATE TABLE search_passages (
    number      INTEGER PRIMARY KEY AUTOINCREMENT,
    session_id  TEXT NOT NULL REFERENCES sessions ON DELETE CASCADE,
    kind        TEXT NOT NULL,
    owner       TEXT NOT NULL, -- the id of its cell, message, item or annotation, or a file's name
    fingerprint TEXT NOT NULL,
    folded      TEXT NOT NULL, -- see timeline/search/query.h
    text        TEXT NOT NULL
);
CREATE INDEX search_passages_by_session ON search_passages (session_id, fingerprint);

-- It only narrows down which passages to read, so it needs no positions.
CREATE VIRTUAL TABLE search_trigrams USING fts5 (
    folded, content = '', tokenize = 'trigram case_sensitive 1', detail = none, columnsize = 0
);

-- One row. The passages up to this number have their trigrams.
CREATE TABLE search_progress (number INTEGER NOT NULL);
INSERT INTO search_progress VALUES (0);

CREATE TRIGGER search_drop_passage AFTER DELETE ON search_passages
WHEN old.number <= (SELECT number FROM search_progress) BEGIN
    INSERT INTO search_trigrams (search_trigrams, rowid, folded)
    VALUES ('delete', old.number, old.folded);
END;

-- FTS5 deletes a term by writing it once more, with a mark, and its 'secure-delete' option is newer
-- than SQLite 3.40. So all the trigrams go with a session, and later searches make the others again.
CREATE TRIGGER search_forget_session BEFORE DELETE ON sessions
WHEN old.id IN (SELECT session_id FROM search_sessions) BEGIN
    INSERT INTO search_trigrams (search_trigrams) VALUES ('delete-all');
    UPDATE search_progress SET number = 0;
END;
