-- What the tutor was asked to do, and what the leak gate made of the reply.

ALTER TABLE messages ADD COLUMN action   TEXT NOT NULL DEFAULT 'ask';
ALTER TABLE messages ADD COLUMN by_model INTEGER NOT NULL DEFAULT 1;
ALTER TABLE messages ADD COLUMN snippets TEXT NOT NULL DEFAULT '[]';   -- JSON
ALTER TABLE messages ADD COLUMN withheld TEXT NOT NULL DEFAULT '[]';   -- JSON: the reasons only
ALTER TABLE messages ADD COLUMN docs     TEXT NOT NULL DEFAULT 'null'; -- JSON
ALTER TABLE messages ADD COLUMN memo     TEXT NOT NULL DEFAULT '{}';   -- JSON, which no route shows
