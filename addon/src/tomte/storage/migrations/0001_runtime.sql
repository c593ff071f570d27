-- Named JSON documents: the mind, the household and the runtime's own notes.
CREATE TABLE state (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;

-- Effects that Home Assistant has not acknowledged.
CREATE TABLE outbox (key TEXT PRIMARY KEY, value TEXT NOT NULL);

-- What Tomte said or held back, and why.
CREATE TABLE decisions (id INTEGER PRIMARY KEY, time REAL NOT NULL, value TEXT NOT NULL);

-- The home's changes. Quiet hours, routines and what is usual are learned from these at each start.
CREATE TABLE history (
    time REAL NOT NULL,
    entity_id TEXT NOT NULL,
    state TEXT NOT NULL,
    cause TEXT NOT NULL,
    PRIMARY KEY (time, entity_id)
) WITHOUT ROWID;
