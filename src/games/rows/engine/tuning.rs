//! The tree search's parameters. Depths are in quarters of a ply, and margins in the evaluation's
//! units.

/// The depth that an ordinary move uses up.
pub const PLY: i32 = 4;
/// The depth that a defence against an open three uses up. Blocking a four uses none.
pub const DEFENCE_DEPTH: i32 = 2;
/// With no more empty points than this, nothing is pruned or reduced.
pub const FULL_WIDTH_EMPTIES: u32 = 16;

pub const ASPIRATION_MIN_DEPTH: u32 = 5;
/// How many moves the root searches, and how many more for each ply of depth.
pub const ROOT_WIDTH: usize = 12;
pub const ROOT_WIDTH_PER_PLY: usize = 2;
/// The same on an empty board: the centre and its nearest neighbours.
pub const OPENING_WIDTH: usize = 5;

/// Late move pruning: how many moves any other node searches, and how many more for each ply.
pub const WIDTH: i32 = 3;
pub const WIDTH_PER_PLY: i32 = 2;
/// How many it searches while all of them lose, unless the loss has to be proven.
pub const LOSING_WIDTH: usize = 32;

/// Null move pruning applies from the first depth, and reduces by the second plus a third of the
/// depth.
pub const NULL_MOVE_MIN_DEPTH: i32 = 3 * PLY;
pub const NULL_MOVE_REDUCTION: i32 = 3 * PLY;

/// The largest history score, which is added to a move's ordering score.
pub const MAX_HISTORY: i32 = 300;

crate::search::parameters! {
    /// The initial aspiration window extends this far either side of the last score.
    ASPIRATION_WIDTH = 60, 10..=150;
    /// Moves whose ordering score is this far below the best are not sorted.
    UNRANKED_POLICY_GAP = 1_400, 600..=2_400;
    /// A move is reduced by a quarter of a ply for each this much that its ordering score is below the
    /// best.
    POLICY_GAP_PER_REDUCTION = 70, 30..=150;
    /// The pruning margins, for each quarter of a ply of remaining depth.
    REVERSE_FUTILITY_MARGIN = 22, 5..=55;
    RAZOR_MARGIN = 45, 10..=110;
}
