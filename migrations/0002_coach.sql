-- What the engine found in a game. Everyone who reviews that game shares it.
CREATE TABLE reviews (
    id TEXT PRIMARY KEY,
    format BIGINT NOT NULL,
    body TEXT NOT NULL
);

-- A guest's wish to have a game reviewed, and then what it says of them. `accuracy` is in tenths.
CREATE TABLE studies (
    id TEXT NOT NULL,
    guest TEXT NOT NULL,
    pupil TEXT NOT NULL,
    is_pending BIGINT NOT NULL,
    asked_at BIGINT NOT NULL,
    game TEXT,
    played_on TEXT,
    accuracy BIGINT,
    PRIMARY KEY (id, guest)
);
CREATE INDEX studies_by_guest ON studies (guest, is_pending, asked_at);
CREATE INDEX studies_pending ON studies (guest) WHERE is_pending = 1;

-- A guest's mistakes. Those with one `drill` were made in the same position.
CREATE TABLE mistakes (
    id TEXT NOT NULL,
    guest TEXT NOT NULL,
    ply BIGINT NOT NULL,
    drill TEXT NOT NULL,
    found_at BIGINT NOT NULL,
    game TEXT NOT NULL,
    kind TEXT NOT NULL,
    position TEXT NOT NULL,
    played TEXT NOT NULL,
    best TEXT NOT NULL,
    PRIMARY KEY (id, guest, ply)
);
CREATE INDEX mistakes_by_guest ON mistakes (guest, drill);

-- When each drill that has been tried is due again.
CREATE TABLE schedules (
    guest TEXT NOT NULL,
    drill TEXT NOT NULL,
    due_at BIGINT NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (guest, drill)
);

-- The lines that a guest has tried in a game: move ids from its start, with spaces between.
CREATE TABLE variations (
    id TEXT NOT NULL,
    guest TEXT NOT NULL,
    number BIGINT NOT NULL,
    line TEXT NOT NULL,
    PRIMARY KEY (id, guest, number)
);
CREATE INDEX variations_by_guest ON variations (guest);
