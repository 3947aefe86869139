-- One kind of stored game, with foreign keys. This makes the new tables beside the old ones;
-- `src/store/upgrade.rs` then copies the rows, and the next migration drops the old tables.

ALTER TABLE events RENAME TO old_events;
ALTER TABLE records RENAME TO old_records;
ALTER TABLE reviews RENAME TO old_reviews;
ALTER TABLE mistakes RENAME TO old_mistakes;
ALTER TABLE schedules RENAME TO old_schedules;
DROP INDEX mistakes_by_guest;
INSERT INTO settings (name, value) VALUES ('upgrade', 'pending');

-- Every game, however it came here. A table's row is written in the transaction of each event.
CREATE TABLE games (
    id TEXT PRIMARY KEY,
    source TEXT NOT NULL,           -- table, import or analysis
    variant TEXT NOT NULL,          -- The game's name, such as gomoku:9
    menu_item TEXT NOT NULL,        -- The name that stands for all of its sizes, such as gomoku
    event TEXT,
    played_on TEXT,                 -- As an imported file has it
    is_annotated BIGINT NOT NULL,   -- Whether the record has variations, comments or marks
    clock TEXT,
    is_listed BIGINT NOT NULL,
    allows_engine_help BIGINT NOT NULL,
    created_at BIGINT NOT NULL,
    changed_at BIGINT NOT NULL,
    version BIGINT NOT NULL,        -- The number of events: whoever raises it may store the next
    due_at BIGINT,                  -- When a server must act, in wall time minus outages
    position TEXT NOT NULL,
    last_move TEXT NOT NULL,        -- Cell numbers, with spaces between
    plies BIGINT NOT NULL,
    turn TEXT,
    is_paused BIGINT NOT NULL,
    stage TEXT NOT NULL,            -- open, playing or over
    result TEXT,                    -- first, second or draw
    termination TEXT,
    maker TEXT REFERENCES guests (id),
    code BIGINT,
    offer TEXT,                     -- The kind of the latest open offer
    offered_by TEXT
);
CREATE INDEX games_listed ON games (stage, changed_at) WHERE is_listed = 1;
CREATE INDEX games_due ON games (due_at) WHERE due_at IS NOT NULL;
CREATE UNIQUE INDEX games_by_code ON games (code) WHERE code IS NOT NULL;

-- Two rows for each game.
CREATE TABLE players (
    game TEXT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    side TEXT NOT NULL,
    kind TEXT,                      -- At a table: open, human, computer:N or engine
    guest TEXT REFERENCES guests (id),
    name TEXT,
    search_name TEXT NOT NULL,      -- In lower case, with spaces around each word and punctuation mark
    PRIMARY KEY (game, side)
);

-- The moves of a game that was played here.
CREATE TABLE events (
    game TEXT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    version BIGINT NOT NULL,
    format BIGINT NOT NULL,
    stored_at BIGINT NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (game, version)
);

-- The moves of any other game.
CREATE TABLE records (
    game TEXT PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
    format BIGINT NOT NULL,
    body TEXT NOT NULL
);

-- An outbox. The transaction that ends a game adds a row for each consumer, which deletes its row
-- in the transaction that acts on it.
CREATE TABLE finished_games (
    game TEXT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    version BIGINT NOT NULL,
    consumer TEXT NOT NULL,
    PRIMARY KEY (game, version, consumer)
);

-- What the engine has found in a game so far. Everyone who reviews that game shares it.
CREATE TABLE reviews (
    game TEXT PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
    format BIGINT NOT NULL,
    engine_version BIGINT NOT NULL,
    line_key BIGINT NOT NULL,       -- A hash of the moves that it is of
    examined BIGINT NOT NULL,
    body TEXT NOT NULL
);

-- A game's place in one guest's My games. All of that guest's work on the game refers to this row.
CREATE TABLE library_entries (
    game TEXT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    guest TEXT NOT NULL REFERENCES guests (id),
    is_playing BIGINT NOT NULL,     -- Whether it is an unfinished table of theirs
    added_at BIGINT NOT NULL,       -- When it was added or, for a player, when it ended
    precedence BIGINT NOT NULL,     -- Orders the games of one import
    fingerprint TEXT,               -- Keeps a guest from importing one game twice
    next_move_number BIGINT NOT NULL DEFAULT 0,
    PRIMARY KEY (game, guest)
);
CREATE INDEX library_in_order ON library_entries (guest, is_playing, added_at, precedence, game);
CREATE UNIQUE INDEX library_by_fingerprint ON library_entries (guest, fingerprint) WHERE fingerprint IS NOT NULL;

-- The tree of moves that a guest has tried in a game, from its start.
CREATE TABLE line_moves (
    game TEXT NOT NULL,
    guest TEXT NOT NULL,
    line_key BIGINT NOT NULL,       -- A hash of all the moves up to this one
    parent_key BIGINT NOT NULL,     -- 0 for a first move
    number BIGINT NOT NULL,         -- The order in which they were added
    move TEXT NOT NULL,
    comment TEXT,
    PRIMARY KEY (game, guest, line_key),
    FOREIGN KEY (game, guest) REFERENCES library_entries (game, guest) ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE INDEX line_moves_by_parent ON line_moves (game, guest, parent_key);

-- A guest's request for a review and, once that is done, how accurately they played.
CREATE TABLE review_requests (
    game TEXT NOT NULL,
    guest TEXT NOT NULL,
    pupil TEXT NOT NULL,            -- Which player they are: first, second, both or nobody
    is_pupil_chosen BIGINT NOT NULL,
    state TEXT NOT NULL,            -- queued, done or outdated
    is_bulk BIGINT NOT NULL,        -- Whether it came from "Review all"
    round BIGINT NOT NULL,          -- A guest has one request in each round of the queue
    asked_at BIGINT NOT NULL,
    times_asked BIGINT NOT NULL,
    claimed_by TEXT NOT NULL DEFAULT '',
    claimed_until BIGINT NOT NULL DEFAULT 0,
    reviewed_version BIGINT NOT NULL DEFAULT 0,
    played_on TEXT,
    accuracy BIGINT,                -- In tenths
    PRIMARY KEY (game, guest),
    FOREIGN KEY (game, guest) REFERENCES library_entries (game, guest) ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE INDEX review_requests_by_guest ON review_requests (guest, state, is_bulk, round);
CREATE INDEX review_queue ON review_requests (is_bulk, round, asked_at, game) WHERE state = 'queued';

-- A guest's mistakes. Those with one `drill` were made in the same position.
CREATE TABLE mistakes (
    game TEXT NOT NULL,
    guest TEXT NOT NULL,
    ply BIGINT NOT NULL,
    drill TEXT NOT NULL,
    found_at BIGINT NOT NULL,
    kind TEXT NOT NULL,
    position TEXT NOT NULL,
    played TEXT NOT NULL,
    best TEXT NOT NULL,
    PRIMARY KEY (game, guest, ply),
    FOREIGN KEY (game, guest) REFERENCES review_requests (game, guest) ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE INDEX mistakes_by_guest ON mistakes (guest, drill);

-- When each drill that has been tried is due again. It belongs to a position, not to a game.
CREATE TABLE schedules (
    guest TEXT NOT NULL REFERENCES guests (id),
    drill TEXT NOT NULL,
    due_at BIGINT NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (guest, drill)
);

-- How much of an import has been stored, written with each batch. Rows are kept for a day.
CREATE TABLE imports (
    guest TEXT NOT NULL REFERENCES guests (id),
    id TEXT NOT NULL,
    changed_at BIGINT NOT NULL,
    added BIGINT NOT NULL,
    known BIGINT NOT NULL,
    is_stopped BIGINT NOT NULL,
    PRIMARY KEY (guest, id)
);
CREATE INDEX imports_by_age ON imports (changed_at);
