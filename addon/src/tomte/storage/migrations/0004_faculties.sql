-- The pictures that went with observations, each under its observation's id, until it `expires`.
CREATE TABLE sight_pictures (
    id TEXT NOT NULL UNIQUE,
    entity_id TEXT NOT NULL,
    time REAL NOT NULL,
    expires REAL NOT NULL,
    jpeg BLOB NOT NULL
);

-- The pixels of the dream pictures, by the id of their note. `received` is set if an image generator made them.
CREATE TABLE dream_pictures (id TEXT PRIMARY KEY, received REAL, thumbnail BLOB NOT NULL, picture BLOB NOT NULL);

-- The hash of the files that an admin approved. The row goes as soon as they are seen to differ.
CREATE TABLE skill_approvals (skill TEXT PRIMARY KEY, digest TEXT NOT NULL) WITHOUT ROWID;

-- `hosts` is a JSON list of those that the secret was given for. It goes to no others, whatever a later policy says.
CREATE TABLE skill_secrets (
    skill TEXT NOT NULL,
    name TEXT NOT NULL,
    value TEXT NOT NULL,
    hosts TEXT NOT NULL,
    PRIMARY KEY (skill, name)
) WITHOUT ROWID;

-- What skills store, as JSON. `person` is '' for the household. `source` is the turn that last set the key.
CREATE TABLE skill_data (
    skill TEXT NOT NULL,
    person TEXT NOT NULL,
    key TEXT NOT NULL,
    value TEXT NOT NULL,
    source TEXT,
    PRIMARY KEY (skill, person, key)
) WITHOUT ROWID;
