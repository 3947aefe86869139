//! The search's parameters. Depths are in plies and margins in centipawns.

use std::sync::LazyLock;

/// Aspiration: the root is searched in a narrow window around the last iteration's score.
pub mod aspiration {
    pub const MIN_DEPTH: i32 = 4;
    pub const INITIAL_WIDTH: i32 = 12;
    /// After each fail high or fail low, the width grows by `width / GROWTH_DIVISOR`.
    pub const GROWTH_DIVISOR: i32 = 2;
    /// Each consecutive fail high reduces the depth by a ply, up to this many.
    pub const MAX_FAIL_HIGH_REDUCTION: i32 = 3;
}

/// Time management: a move gets more time when the best move took a small share of the nodes, which
/// means that other moves are close.
pub mod node_time {
    pub const MIN_DEPTH: i32 = 6;
    /// The time for a move is scaled by `SCALE * (BASE - share of the nodes)`.
    pub const BASE: f64 = 1.55;
    pub const SCALE: f64 = 1.35;
}

/// Reverse futility pruning: a position whose evaluation is far above beta is not searched.
pub mod reverse_futility {
    pub const MAX_DEPTH: i32 = 8;
    pub const MARGIN_PER_PLY: i32 = 80;
}

/// Razoring: a position whose evaluation is far below alpha gets only a quiescence search.
pub mod razoring {
    pub const MAX_DEPTH: i32 = 3;
    pub const MARGIN_PER_PLY: i32 = 320;
}

/// Null move pruning: a position that reaches beta even after passing is not searched.
pub mod null_move {
    pub const MIN_DEPTH: i32 = 3;
    pub const REDUCTION: i32 = 4;
    pub const DEPTH_PER_PLY: i32 = 4;
    pub const EVAL_MARGIN_PER_PLY: i32 = 200;
    pub const MAX_EVAL_REDUCTION: i32 = 3;
    /// From this depth, a cutoff needs a verification search, in case of zugzwang.
    pub const VERIFIED_DEPTH: i32 = 13;
    pub const LONE_PIECE_VERIFIED_DEPTH: i32 = 7;
    /// The verification search is at least this deep, so that it sees the reply to each move.
    pub const MIN_VERIFICATION_DEPTH: i32 = 2;
}

/// Up to this root depth, replies to the root's moves are not forward pruned, so that a sacrifice
/// which leads to zugzwang is found.
pub const UNPRUNED_REPLY_DEPTH: i32 = 10;

/// Internal iterative reduction: from this depth, a node without a hash move is searched a ply
/// shallower.
pub const IIR_MIN_DEPTH: i32 = 4;
/// Hash cutoffs stop at this halfmove clock, because the hash ignores the clock and the fifty-move
/// rule is near.
pub const HASH_CUTOFF_HALFMOVE_LIMIT: u16 = 90;

/// Late move pruning: quiet moves are skipped after `BASE + depth²` moves, or half as many if the
/// position is not improving.
pub const LATE_MOVE_BASE: i32 = 4;

/// Futility pruning: quiet moves are skipped when the evaluation is far below alpha.
pub mod futility {
    pub const MAX_DEPTH: i32 = 7;
    pub const MARGIN: i32 = 110;
    pub const MARGIN_PER_PLY: i32 = 100;
    /// Delta pruning: what a capture may gain beyond its victim in the quiescence search.
    pub const DELTA_MARGIN: i32 = 140;
}

/// History pruning: quiet moves with a very low history score are skipped.
pub mod history_pruning {
    pub const MAX_DEPTH: i32 = 4;
    pub const LIMIT_PER_PLY: i32 = -3000;
}

/// SEE pruning: moves that lose too much material in an exchange are skipped.
pub mod see_pruning {
    pub const MAX_DEPTH: i32 = 8;
    pub const QUIET_LOSS_PER_PLY: i32 = 50;
    pub const CAPTURE_LOSS_PER_PLY: i32 = 100;
}

/// Singular extensions: the hash move is searched deeper if every other move scores well below it.
pub mod singular {
    pub const MIN_DEPTH: i32 = 7;
    /// How much shallower the table's entry may be.
    pub const ENTRY_DEPTH_MARGIN: i32 = 3;
    pub const MARGIN_PER_PLY: i32 = 1;
    /// The extension is two plies if the other moves fall short by this much more.
    pub const DOUBLE_MARGIN: i32 = 20;
    pub const MAX_DOUBLE_EXTENSIONS: u8 = 6;
}

/// Late move reductions, in units of `1 / PLY` plies.
pub mod reduction {
    pub const PLY: i32 = 1024;
    pub const MIN_DEPTH: i32 = 2;
    /// The base reduction is `BASE + ln(depth) * ln(move number) * SLOPE` plies.
    pub const BASE: f32 = 0.8;
    pub const SLOPE: f32 = 0.42;
    pub const FOR_TACTICAL: i32 = -1100;
    pub const FOR_PV: i32 = -1024;
    pub const FOR_CHECK: i32 = -900;
    pub const FOR_CUT_NODE: i32 = 1200;
    pub const FOR_NOT_IMPROVING: i32 = 600;
    pub const FOR_TACTICAL_HASH_MOVE: i32 = 800;
    pub const HISTORY_PER_PLY: i32 = 9000;
    /// A reduced move that beats the best by this much is searched again a ply deeper than usual.
    pub const DEEPER_MARGIN: i32 = 55;
    /// One that beats it by less than this, a ply shallower.
    pub const SHALLOWER_MARGIN: i32 = 8;
}

/// The history heuristics and correction history.
pub mod history {
    pub const LIMIT: i32 = 16_384;
    pub const BONUS_PER_PLY: i32 = 280;
    pub const BONUS_OFFSET: i32 = -180;
    pub const MAX_BONUS: i32 = 2400;
    /// Captures are ordered by most valuable victim: each centipawn of it counts as this much
    /// history.
    pub const VICTIM_WEIGHT: i32 = 16;
    /// Corrections are stored in units of `1 / CORRECTION_GRAIN` centipawns.
    pub const CORRECTION_GRAIN: i32 = 256;
    pub const CORRECTION_RATE: i32 = 2;
    pub const MAX_CORRECTION_STEP: i32 = 4096;
    pub const PAWN_CORRECTION_WEIGHT: i32 = 2;
}

/// The quiescence search tries any capture for this many plies, and then only recaptures. This
/// prevents a search explosion where many pieces can capture.
pub const MAX_ANY_CAPTURE_PLIES: u32 = 10;

/// The base reduction of a node's `number`th move, in units of `1 / reduction::PLY` plies.
#[inline(always)]
pub fn base_reduction(logarithms: &[f32; 64], depth: i32, number: i32) -> i32 {
    let logarithm = |count: i32| logarithms[count.clamp(0, 63) as usize];
    ((reduction::BASE + logarithm(depth) * logarithm(number) * reduction::SLOPE)
        * reduction::PLY as f32) as i32
}

/// Natural logarithms, rounded because platforms differ in the last digit and the bench count must
/// not.
pub static LOGARITHMS: LazyLock<[f32; 64]> = LazyLock::new(|| {
    std::array::from_fn(|count| ((count.max(1) as f64).ln() * 256.0).round() as f32 / 256.0)
});
