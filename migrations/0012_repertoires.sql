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
