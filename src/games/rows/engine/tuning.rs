//! The tree search's numbers. Depths are in quarters of a ply, and margins in the evaluation's units.

/// What an ordinary move costs.
pub const PLY: i32 = 4;
/// What the answer to an open three costs. The block of a four is free.
pub const ANSWER: i32 = 2;
/// With no more empty points than this, nothing is pruned or reduced.
pub const FULL_WIDTH_EMPTIES: u32 = 16;

/// The root's first window lies this far either side of the last score.
pub const ASPIRATION: i32 = 60;
pub const FIRST_ASPIRING_DEPTH: u32 = 5;
/// How many moves the root follows, and how many more for each ply of depth.
pub const ROOT_WIDTH: usize = 12;
pub const ROOT_WIDTH_PER_PLY: usize = 2;
/// The same on an empty board: the centre and its nearest neighbours.
pub const OPENING_WIDTH: usize = 5;

/// How many moves any other node follows, and how many more for each ply.
pub const WIDTH: i32 = 3;
pub const WIDTH_PER_PLY: i32 = 2;
/// How many it follows while all of them lose, unless the loss has to be proven.
pub const DESPERATE_WIDTH: usize = 32;
/// Moves with this much less appeal than the likeliest are not worth sorting.
pub const UNLIKELY: i32 = 1_400;
/// A move is searched a quarter of a ply less for this much appeal that it lacks.
pub const APPEAL_PER_REDUCTION: i32 = 70;

/// How far a position may be misjudged for each quarter of a ply that is left.
pub const SURPLUS_MARGIN: i32 = 22;
pub const RAZOR_MARGIN: i32 = 45;
/// A pass is tried from this depth, and searched this much and a third less deep.
pub const FIRST_PASS_DEPTH: i32 = 3 * PLY;
pub const PASS_REDUCTION: i32 = 3 * PLY;

/// The most appeal that a move gains by having been good elsewhere in the tree.
pub const MOST_HISTORY: i32 = 300;
