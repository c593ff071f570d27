-- The working set: nodes that are neither archived nor faded, and the notes that stand, by their kind.
-- Nights read only this, so their cost does not grow with the archive.
CREATE TABLE working (
    number INTEGER PRIMARY KEY REFERENCES items ON DELETE CASCADE,
    kind TEXT NOT NULL,
    time REAL NOT NULL
);
CREATE INDEX working_by_kind ON working (kind, time);
INSERT INTO working SELECT number, 'node', json_extract(CAST(value AS TEXT), '$.said')
FROM items JOIN texts USING (number)
WHERE type = 'node' AND NOT json_extract(CAST(value AS TEXT), '$.archived');

-- Each night is one change set. `before` holds the rules and the score as they stood, as JSON.
CREATE TABLE nights (
    id TEXT PRIMARY KEY,
    time REAL NOT NULL,
    before TEXT NOT NULL,
    undone INTEGER NOT NULL DEFAULT 0
);

-- No words are here, so undoing cannot bring back what was forgotten. A node's two states are in `texts`.
CREATE TABLE night_changes (
    number INTEGER PRIMARY KEY,
    night TEXT NOT NULL REFERENCES nights,
    action TEXT NOT NULL,
    id TEXT NOT NULL,
    before INTEGER,
    after INTEGER,
    undone INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX night_changes_by_night ON night_changes (night, undone);
