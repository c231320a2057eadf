-- Who first wrote a cell: 'learner' or 'model'. It never changes.
ALTER TABLE cells ADD COLUMN origin TEXT NOT NULL DEFAULT 'learner';
