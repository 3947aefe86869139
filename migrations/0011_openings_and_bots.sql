-- The games of one kind that a guest has imported from files of one name.
CREATE TABLE collections (
    id TEXT PRIMARY KEY,
    guest TEXT NOT NULL REFERENCES guests (id),
    menu_item TEXT NOT NULL,
    name TEXT NOT NULL,             -- Empty for what was pasted
    size BIGINT NOT NULL,
    next_place BIGINT NOT NULL,
    changed_at BIGINT NOT NULL
);
CREATE INDEX collections_by_guest ON collections (guest, menu_item, name);

CREATE TABLE collection_games (
    collection TEXT NOT NULL REFERENCES collections (id) ON DELETE CASCADE,
    place BIGINT NOT NULL,
    game TEXT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    is_copy BIGINT NOT NULL,        -- Whether an earlier collection of the guest's has it too
    PRIMARY KEY (collection, place)
);
CREATE UNIQUE INDEX collection_games_by_game ON collection_games (game, collection);

-- The explorer's index of a run of places in a collection. It is made when it is first needed, and deleted
-- when one of those places changes.
CREATE TABLE explorer_segments (
    collection TEXT NOT NULL REFERENCES collections (id) ON DELETE CASCADE,
    number BIGINT NOT NULL,
    claim TEXT NOT NULL,            -- Chosen by the process that makes it
    claimed_until BIGINT NOT NULL,
    span BIGINT,                    -- Null until all its pages are stored
    players BYTEA,
    PRIMARY KEY (collection, number)
);

CREATE TABLE explorer_pages (
    collection TEXT NOT NULL,
    segment BIGINT NOT NULL,
    page BIGINT NOT NULL,
    entries BYTEA NOT NULL,
    PRIMARY KEY (collection, segment, page),
    FOREIGN KEY (collection, segment) REFERENCES explorer_segments (collection, number) ON DELETE CASCADE
);

CREATE INDEX players_by_guest ON players (guest, game) WHERE guest IS NOT NULL;

-- Earlier imports kept no file names. Only a game's importer has a fingerprint of it.
INSERT INTO collections (id, guest, menu_item, name, size, next_place, changed_at)
SELECT MIN(game) || '-' || guest, guest, menu_item, '', COUNT(*), COUNT(*), MAX(added_at)
FROM library_entries JOIN games ON games.id = library_entries.game
WHERE source = 'import' AND fingerprint IS NOT NULL GROUP BY guest, menu_item;

INSERT INTO collection_games (collection, place, game, is_copy)
SELECT collections.id, ROW_NUMBER() OVER (PARTITION BY collections.id ORDER BY added_at, precedence DESC) - 1, game, 0
FROM library_entries JOIN games ON games.id = library_entries.game
JOIN collections ON collections.guest = library_entries.guest AND collections.menu_item = games.menu_item
WHERE source = 'import' AND fingerprint IS NOT NULL;

-- A guest's repertoire for one side of a game. A position's schedule is under the key "repertoire GAME SIDE POSITION".
CREATE TABLE repertoires (
    guest TEXT NOT NULL REFERENCES guests (id),
    variant TEXT NOT NULL,
    side TEXT NOT NULL,
    revision BIGINT NOT NULL,       -- Random, and new with each change
    depth BIGINT,                   -- How many of the guest's own moves are drilled in a line; null for all
    PRIMARY KEY (guest, variant, side)
);

-- Positions are keys that transpositions and symmetries share. A row from position 0 is a start.
CREATE TABLE repertoire_moves (
    guest TEXT NOT NULL,
    variant TEXT NOT NULL,
    side TEXT NOT NULL,
    position BIGINT NOT NULL,
    target BIGINT NOT NULL,         -- The position after the move
    number BIGINT NOT NULL,         -- The order in which they were added
    move TEXT NOT NULL,             -- Its id in the canonical orientation, or a start's position as text
    is_own BIGINT NOT NULL,
    is_drilled BIGINT NOT NULL,
    notes TEXT,                     -- Its comments and marks, as JSON
    PRIMARY KEY (guest, variant, side, position, target),
    FOREIGN KEY (guest, variant, side) REFERENCES repertoires (guest, variant, side) ON DELETE CASCADE
);

-- The opening of each finished game that Progress has looked at.
CREATE TABLE game_openings (
    game TEXT PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
    version BIGINT NOT NULL,        -- The game's, when it was named
    name TEXT NOT NULL              -- Empty if it has none
);

-- A bot is a guest whose id begins with `bot-`. Its row here goes when it is removed, and its games stay.
CREATE TABLE bots (
    guest TEXT PRIMARY KEY REFERENCES guests (id),
    name_key TEXT NOT NULL UNIQUE,  -- Its name in lower case
    stream TEXT NOT NULL,           -- Names its latest event stream
    online_until BIGINT NOT NULL
);

-- A table whose open seat is kept for one guest. How it was answered follows from the table.
CREATE TABLE challenges (
    game TEXT PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
    recipient TEXT NOT NULL REFERENCES guests (id),
    created_at BIGINT NOT NULL
);
CREATE INDEX challenges_by_age ON challenges (created_at);
