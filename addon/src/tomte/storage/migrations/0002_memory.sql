-- Every remembered word is here and nowhere else: each turn, lesson, node and link, as JSON.
-- Rows are only ever appended, and forgetting overwrites one with zeros of the same length. Deleting or
-- resizing would make SQLite move the rows beside it, which can leave copies of them in the file.
CREATE TABLE texts (number INTEGER PRIMARY KEY, value BLOB NOT NULL);

-- The items as they now stand. `private_to` is a JSON list of people, or NULL for the household.
-- A turn awaits extraction while it has a `due` time.
CREATE TABLE items (
    number INTEGER PRIMARY KEY REFERENCES texts,
    id TEXT NOT NULL UNIQUE,
    type TEXT NOT NULL,
    private_to TEXT,
    person TEXT,
    conversation TEXT,
    due REAL,
    tries INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX items_by_type ON items (type);
CREATE INDEX items_by_conversation ON items (conversation) WHERE conversation IS NOT NULL;
CREATE INDEX items_by_due ON items (due) WHERE due IS NOT NULL;

-- What each node and link was ever derived from. Forgetting follows this.
CREATE TABLE derived (source TEXT NOT NULL, id TEXT NOT NULL, PRIMARY KEY (source, id)) WITHOUT ROWID;
CREATE INDEX derived_by_id ON derived (id);

-- The numbered changes to the graph. An entry with no text says that its item is forgotten.
CREATE TABLE graph_log (
    number INTEGER PRIMARY KEY,
    stamp TEXT NOT NULL,
    id TEXT NOT NULL,
    type TEXT NOT NULL,
    text INTEGER REFERENCES texts
);
CREATE INDEX graph_log_by_id ON graph_log (id);

-- A turn's embedding, by the turn's number. Appended and zeroed, as texts are.
CREATE TABLE vectors (number INTEGER PRIMARY KEY, value BLOB NOT NULL);

-- Which embedding model made the vectors, which graph store was verified, and how far the next tables are.
CREATE TABLE memory_settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;

-- The embedded graph store. `entry` is the change that holds the item's words.
CREATE TABLE graph_nodes (
    id TEXT PRIMARY KEY,
    entry INTEGER NOT NULL,
    private_to TEXT,
    hub_weight INTEGER
) WITHOUT ROWID;
CREATE INDEX graph_hubs ON graph_nodes (hub_weight DESC, id) WHERE hub_weight IS NOT NULL;

CREATE TABLE graph_sources (
    turn TEXT NOT NULL,
    node TEXT NOT NULL REFERENCES graph_nodes ON DELETE CASCADE,
    PRIMARY KEY (turn, node)
) WITHOUT ROWID;
CREATE INDEX graph_sources_by_node ON graph_sources (node);

CREATE TABLE graph_links (
    id TEXT PRIMARY KEY,
    entry INTEGER NOT NULL,
    private_to TEXT,
    start_node TEXT NOT NULL REFERENCES graph_nodes ON DELETE CASCADE,
    end_node TEXT NOT NULL REFERENCES graph_nodes ON DELETE CASCADE
) WITHOUT ROWID;
CREATE INDEX graph_links_by_start ON graph_links (start_node);
CREATE INDEX graph_links_by_end ON graph_links (end_node);
