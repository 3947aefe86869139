-- Times are milliseconds since 1970. Only BIGINT and TEXT are used, which every driver carries.

CREATE TABLE settings (
    name TEXT PRIMARY KEY,
    value TEXT NOT NULL
);

-- One row. Clocks run on wall time minus `downtime`.
CREATE TABLE heartbeat (
    beat_at BIGINT NOT NULL,
    downtime BIGINT NOT NULL
);
INSERT INTO heartbeat (beat_at, downtime) VALUES (0, 0);

CREATE TABLE guests (
    id TEXT PRIMARY KEY,
    name TEXT,
    created_at BIGINT NOT NULL
);

CREATE TABLE secrets (
    hash TEXT PRIMARY KEY,
    guest TEXT NOT NULL REFERENCES guests (id),
    kind TEXT NOT NULL,
    expires_at BIGINT
);
CREATE INDEX secrets_by_guest ON secrets (guest);

-- A table is its events. The key makes sure that two writers never both add the next one.
CREATE TABLE events (
    table_id TEXT NOT NULL,
    version BIGINT NOT NULL,
    format BIGINT NOT NULL,
    stored_at BIGINT NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (table_id, version)
);

-- What lists and recovery read, written with each event. `listing` is the stage of a table that
-- the lobby shows.
CREATE TABLE summaries (
    id TEXT PRIMARY KEY,
    listing TEXT,
    needs_driver BIGINT NOT NULL,
    code BIGINT,
    created_at BIGINT NOT NULL,
    changed_at BIGINT NOT NULL,
    body TEXT NOT NULL
);
CREATE INDEX summaries_listed ON summaries (listing, changed_at) WHERE listing IS NOT NULL;
CREATE INDEX summaries_driven ON summaries (id) WHERE needs_driver = 1;
CREATE UNIQUE INDEX summaries_by_code ON summaries (code) WHERE code IS NOT NULL;

-- Imported games. The fingerprint keeps a guest from having one twice.
CREATE TABLE records (
    id TEXT PRIMARY KEY,
    guest TEXT NOT NULL,
    fingerprint TEXT NOT NULL,
    format BIGINT NOT NULL,
    summary TEXT NOT NULL,
    body TEXT NOT NULL,
    UNIQUE (guest, fingerprint)
);

-- Whose games a table or a record is among, and what it is found by. A move doesn't touch it.
-- A table that one player has deleted is hidden from them, until nobody has it and it is erased.
CREATE TABLE shelves (
    id TEXT NOT NULL,
    guest TEXT NOT NULL,
    is_hidden BIGINT NOT NULL,
    is_unfinished BIGINT NOT NULL,
    shelved_at BIGINT NOT NULL,
    precedence BIGINT NOT NULL,
    game TEXT NOT NULL,
    first_name TEXT NOT NULL,
    second_name TEXT NOT NULL,
    own_side TEXT NOT NULL,
    winner TEXT NOT NULL,
    PRIMARY KEY (id, guest)
);
CREATE INDEX shelves_by_guest ON shelves (guest, is_unfinished, shelved_at, precedence, id);
