//! The search's numbers. Depths are in plies and margins in centipawns.

use std::sync::LazyLock;

/// Aspiration: the root is searched in a narrow window around the last iteration's score.
pub mod aspiration {
    pub const FIRST_DEPTH: i32 = 4;
    pub const FIRST_WIDTH: i32 = 12;
    /// After each failure the window grows by this part of itself.
    pub const GROWTH_DIVISOR: i32 = 2;
    /// How many plies a move that keeps beating the window may be spared.
    pub const MOST_PLIES_SPARED: i32 = 3;
}

/// The less of the search that the best move took, the closer its rivals are.
pub mod effort {
    pub const FIRST_DEPTH: i32 = 6;
    /// The time for a move is scaled by `SCALE * (BASE - share of the nodes)`.
    pub const BASE: f64 = 1.55;
    pub const SCALE: f64 = 1.35;
}

/// Reverse futility: a position that is far enough ahead is not searched.
pub mod surplus {
    pub const DEEPEST: i32 = 8;
    pub const MARGIN_PER_PLY: i32 = 80;
}

/// Razoring: a position that is far behind gets only its captures searched.
pub mod razoring {
    pub const DEEPEST: i32 = 3;
    pub const MARGIN_PER_PLY: i32 = 320;
}

/// A position that stays ahead after giving up its turn is not searched.
pub mod null_move {
    pub const FIRST_DEPTH: i32 = 3;
    pub const REDUCTION: i32 = 4;
    pub const DEPTH_PER_PLY: i32 = 4;
    pub const SURPLUS_PER_PLY: i32 = 200;
    pub const MOST_SURPLUS_PLIES: i32 = 3;
    /// From here on a cut-off is checked by a real search, in case of zugzwang.
    pub const VERIFIED_DEPTH: i32 = 13;
    pub const LONE_PIECE_VERIFIED_DEPTH: i32 = 7;
    /// Enough plies to see that every move is answered by a blow.
    pub const LEAST_VERIFICATION: i32 = 2;
}

/// These cheap first iterations make each root move meet a real reply, so that a sacrifice which
/// leaves the opponent no move gets seen.
pub const CAREFUL_ITERATIONS: i32 = 10;

/// A position without a move in the table is searched a ply less: it can't have mattered before.
pub const UNKNOWN_NODE_DEPTH: i32 = 4;
/// The table doesn't know the move counter, so near the fifty-move rule its scores are not taken.
pub const TRUSTED_HALFMOVES: u16 = 90;

/// Late moves: only so many quiet ones are tried, `BASE + depth²`, or half that if not improving.
pub const LATE_MOVE_BASE: i32 = 4;

/// Futility: quiet moves can't make up for being this far behind.
pub mod futility {
    pub const DEEPEST: i32 = 7;
    pub const MARGIN: i32 = 110;
    pub const MARGIN_PER_PLY: i32 = 100;
    /// What a capture may gain beyond its victim, in the quiescence search.
    pub const CAPTURE_MARGIN: i32 = 140;
}

/// Quiet moves that have failed again and again are skipped.
pub mod bad_history {
    pub const DEEPEST: i32 = 4;
    pub const LIMIT_PER_PLY: i32 = -3000;
}

/// Moves that lose material in an exchange are skipped.
pub mod losing {
    pub const DEEPEST: i32 = 8;
    pub const QUIET_LOSS_PER_PLY: i32 = 50;
    pub const CAPTURE_LOSS_PER_PLY: i32 = 100;
}

/// The table's move is searched deeper if every other falls well short of it.
pub mod singular {
    pub const FIRST_DEPTH: i32 = 7;
    /// How much shallower the table's entry may be.
    pub const ENTRY_SHORTFALL: i32 = 3;
    pub const MARGIN_PER_PLY: i32 = 1;
    /// Where the others fall this much shorter still, it gets two plies.
    pub const DOUBLE_MARGIN: i32 = 20;
    pub const MOST_DOUBLES: u8 = 6;
}

/// Late move reductions, in parts of a ply.
pub mod reduction {
    pub const PLY: i32 = 1024;
    pub const FIRST_DEPTH: i32 = 2;
    /// The usual reduction is `BASE + ln(depth) * ln(move number) * SLOPE` plies.
    pub const BASE: f32 = 0.8;
    pub const SLOPE: f32 = 0.42;
    pub const FOR_TACTICAL: i32 = -1100;
    pub const FOR_PRINCIPAL: i32 = -1024;
    pub const FOR_CHECK: i32 = -900;
    pub const FOR_EXPECTED_CUT: i32 = 1200;
    pub const FOR_NOT_IMPROVING: i32 = 600;
    pub const FOR_TACTICAL_TABLE_MOVE: i32 = 800;
    pub const HISTORY_PER_PLY: i32 = 9000;
    /// A reduced move that beats the best by this much is searched again a ply deeper than usual.
    pub const DEEPER_MARGIN: i32 = 55;
    /// One that beats it by less than this, a ply shallower.
    pub const SHALLOWER_MARGIN: i32 = 8;
}

/// What is learnt of moves and of the evaluation's errors.
pub mod history {
    pub const LIMIT: i32 = 16_384;
    pub const BONUS_PER_PLY: i32 = 280;
    pub const BONUS_OFFSET: i32 = -180;
    pub const MOST_BONUS: i32 = 2400;
    /// Captures go by their victim first: each centipawn of it counts as this much history.
    pub const VICTIM_WEIGHT: i32 = 16;
    /// A correction is kept in these parts of a centipawn.
    pub const CORRECTION_GRAIN: i32 = 256;
    pub const CORRECTION_RATE: i32 = 2;
    pub const MOST_CORRECTION_STEP: i32 = 4096;
    pub const PAWN_CORRECTION_WEIGHT: i32 = 2;
}

/// For how many plies any capture is tried at the end of a line. After that only recaptures are,
/// which bounds the work where everything can take everything.
pub const MOST_OPEN_PLIES: u32 = 10;

/// The usual reduction of a node's `number`th move, in parts of a ply.
#[inline(always)]
pub fn usual_reduction(logarithms: &[f32; 64], depth: i32, number: i32) -> i32 {
    let logarithm = |count: i32| logarithms[count.clamp(0, 63) as usize];
    ((reduction::BASE + logarithm(depth) * logarithm(number) * reduction::SLOPE)
        * reduction::PLY as f32) as i32
}

/// Rounded, since systems differ in the last digit and the bench count must not.
pub static LOGARITHMS: LazyLock<[f32; 64]> = LazyLock::new(|| {
    std::array::from_fn(|count| ((count.max(1) as f64).ln() * 256.0).round() as f32 / 256.0)
});
