//! The search's parameters. Depths are in plies and margins in centipawns. `plywood tune` can vary
//! those that have a range.

use std::sync::LazyLock;

use crate::search::Parameter;

pub const PARAMETERS: &[&[Parameter]] = &[
    aspiration::PARAMETERS,
    time::PARAMETERS,
    hindsight::PARAMETERS,
    reverse_futility::PARAMETERS,
    razoring::PARAMETERS,
    null_move::PARAMETERS,
    probcut::PARAMETERS,
    move_pruning::PARAMETERS,
    singular::PARAMETERS,
    reduction::PARAMETERS,
    history::PARAMETERS,
    correction::PARAMETERS,
    quiescence::PARAMETERS,
];

/// A search up to this root depth is a short one. It has no depth to spare for finding what pruning
/// hides, so it favours checks, and has no forward pruning after the root's moves.
pub const SHORT_SEARCH_DEPTH: i32 = 10;
/// Checks are also favoured with a lead of this size, where a quick mate is what is left to find.
pub const WINNING_LEAD: i32 = 200;
/// Internal iterative reduction: from this depth, a node without a hash move is searched a ply
/// shallower.
pub const IIR_MIN_DEPTH: i32 = 4;
/// Hash cutoffs stop at this halfmove clock, because the hash ignores the clock and the fifty-move
/// rule is near.
pub const HASH_CUTOFF_HALFMOVE_LIMIT: u16 = 90;

/// Aspiration: the root is searched in a narrow window around the last iteration's score.
pub mod aspiration {
    pub const MIN_DEPTH: i32 = 4;
    /// After each fail high or fail low, the width grows by `width / GROWTH_DIVISOR`.
    pub const GROWTH_DIVISOR: i32 = 2;
    /// Each consecutive fail high reduces the depth by a ply, up to this many.
    pub const MAX_FAIL_HIGH_REDUCTION: i32 = 3;
    /// The window also grows with the score, by this part of it.
    pub const SCORE_DIVISOR: i32 = 32;

    crate::search::parameters! {
        INITIAL_WIDTH = 10, 3..=23;
    }
}

/// Time management: the time for a move is scaled by three factors, here in thousandths.
pub mod time {
    pub const MIN_DEPTH: u32 = 6;
    pub const MAX_STABLE_ITERATIONS: usize = 8;
    /// The score is compared with the one of this many iterations before.
    pub const FALL_ITERATIONS: usize = 3;
    pub const FALL_FACTORS: (f64, f64) = (0.85, 1.5);

    crate::search::parameters! {
        /// `NODE_SCALE * (NODE_BASE - the best move's share of the nodes)`. A small share means that
        /// other moves are close.
        NODE_BASE = 1550, 1200..=2200;
        NODE_SCALE = 1400, 700..=2300;
        /// `UNSTABLE - PER_STABLE_ITERATION * the iterations that have kept the best move`.
        UNSTABLE = 1300, 900..=1900;
        PER_STABLE_ITERATION = 55, 0..=100;
        /// `1 + PER_FALLEN_CENTIPAWN * the fall of the score`.
        PER_FALLEN_CENTIPAWN = 15, 0..=50;
    }
}

/// Hindsight: the depth of a reduced move is adjusted once its evaluation is known.
pub mod hindsight {
    /// A move that was reduced by this much but has improved its maker's position gets a ply back.
    pub const EXTENDED_REDUCTION: i32 = 3;

    crate::search::parameters! {
        /// One that has lost this much is reduced by another ply.
        LOSS = 49, 10..=150;
    }
}

/// Reverse futility pruning: a position whose evaluation is far above beta is not searched.
pub mod reverse_futility {
    pub const MAX_DEPTH: i32 = 9;

    crate::search::parameters! {
        MARGIN_PER_PLY = 49, 15..=115;
        IMPROVING_DISCOUNT = 46, 0..=100;
        MIN_MARGIN = 13, 0..=60;
    }
}

/// Razoring: a position whose evaluation is far below alpha gets only a quiescence search.
pub mod razoring {
    pub const MAX_DEPTH: i32 = 4;

    crate::search::parameters! {
        MARGIN_PER_PLY = 192, 60..=400;
    }
}

/// Null move pruning: a position that reaches beta even after passing is not searched.
pub mod null_move {
    pub const MIN_DEPTH: i32 = 3;
    pub const REDUCTION: i32 = 4;
    pub const DEPTH_PER_PLY: i32 = 3;
    pub const MAX_EVAL_REDUCTION: i32 = 4;
    /// From this depth, a cutoff needs a verification search, in case of zugzwang.
    pub const VERIFIED_DEPTH: i32 = 13;
    pub const LONE_PIECE_VERIFIED_DEPTH: i32 = 7;
    /// The verification search is at least this deep, so that it sees the reply to each move.
    pub const MIN_VERIFICATION_DEPTH: i32 = 2;

    crate::search::parameters! {
        EVAL_MARGIN_PER_PLY = 98, 30..=230;
        /// The static evaluation must be `MARGIN - DISCOUNT_PER_PLY * depth` above beta.
        MARGIN = 63, 0..=160;
        DISCOUNT_PER_PLY = 8, 0..=20;
    }
}

/// ProbCut: a position is not searched if a capture beats beta by a margin in a shallow search.
pub mod probcut {
    pub const MIN_DEPTH: i32 = 5;
    pub const REDUCTION: i32 = 4;

    crate::search::parameters! {
        MARGIN = 110, 40..=240;
    }
}

/// The pruning of single moves.
pub mod move_pruning {
    /// Late move pruning: quiet moves are skipped after `BASE + depth²` moves, or half as many if
    /// the position is not improving.
    pub const LATE_MOVE_BASE: i32 = 4;
    pub const FUTILITY_MAX_DEPTH: i32 = 8;
    pub const HISTORY_MAX_DEPTH: i32 = 4;

    crate::search::parameters! {
        /// Futility pruning: quiet moves are skipped when the evaluation is far below alpha.
        FUTILITY_MARGIN = 95, 10..=210;
        FUTILITY_MARGIN_PER_PLY = 51, 15..=135;
        /// History pruning: quiet moves with a very low history score are skipped.
        HISTORY_LIMIT_PER_PLY = -4622, -9000..=-1000;
        /// A quiet move is pruned as if it had a ply more for this much history.
        HISTORY_PER_PLY = 13_667, 4000..=24_000;
        /// SEE pruning: moves that lose too much material in an exchange are skipped.
        QUIET_LOSS_PER_SQUARED_PLY = 18, 4..=44;
        CAPTURE_LOSS_PER_PLY = 79, 30..=170;
    }
}

/// Singular extensions: the hash move is searched deeper if every other move scores well below it.
pub mod singular {
    pub const MIN_DEPTH: i32 = 6;
    /// How much shallower the table's entry may be.
    pub const ENTRY_DEPTH_MARGIN: i32 = 3;
    pub const MAX_DOUBLE_EXTENSIONS: u8 = 8;

    crate::search::parameters! {
        MARGIN_PER_16_PLIES = 10, 3..=33;
        /// The extension is two plies if the other moves fall short by this much more.
        DOUBLE_MARGIN = 8, 0..=40;
        /// It is three for a quiet move if they do by this much.
        TRIPLE_MARGIN = 55, 10..=170;
    }
}

/// Late move reductions, in units of `1 / PLY` plies.
pub mod reduction {
    pub const PLY: i32 = 1024;
    pub const MIN_DEPTH: i32 = 2;
    /// This many cutoffs at the next ply suggest that the next move will be refuted too.
    pub const MANY_CUTOFFS: u32 = 3;

    crate::search::parameters! {
        /// The base reduction is `BASE + ln(depth) * ln(move number) * SLOPE`.
        BASE = 906, -200..=1800;
        SLOPE = 446, 200..=700;
        FOR_TACTICAL = -1138, -2600..=400;
        FOR_PV = -367, -2000..=500;
        /// For a position that is or has been on a principal variation.
        FOR_FORMER_PV = -571, -2200..=300;
        FOR_CHECK = -1100, -2200..=300;
        FOR_CUT_NODE = 1657, 0..=3000;
        FOR_NOT_IMPROVING = 629, -400..=1800;
        FOR_TACTICAL_HASH_MOVE = 993, -200..=2200;
        FOR_MANY_CUTOFFS = 1131, -200..=2000;
        /// A large correction means that the position is hard to evaluate.
        PER_CORRECTED_CENTIPAWN = -8, -30..=0;
        HISTORY_PER_PLY = 10_728, 4000..=20_000;
        /// A reduced move that beats the best by this much is searched again a ply deeper than usual.
        DEEPER_MARGIN = 33, 5..=105;
        /// One that beats it by less than this, a ply shallower.
        SHALLOWER_MARGIN = 4, 0..=20;
    }
}

/// The history heuristics.
pub mod history {
    pub const LIMIT: i32 = 16_384;
    /// Captures are ordered by most valuable victim: each centipawn of it counts as this much
    /// history.
    pub const VICTIM_WEIGHT: i32 = 16;
    /// A capture counts as good if it loses at most a centipawn for this much of its score.
    pub const SCORE_PER_LOST_CENTIPAWN: i32 = 48;
    pub const MAX_GAIN_BONUS: i32 = 1400;

    crate::search::parameters! {
        BONUS_PER_PLY = 273, 100..=500;
        BONUS_OFFSET = -117, -400..=200;
        MAX_BONUS = 2439, 1000..=4000;
        PENALTY_PER_PLY = 341, 100..=500;
        PENALTY_OFFSET = -59, -400..=200;
        MAX_PENALTY = 1788, 800..=3800;
        /// A cutoff by this margin is rewarded as if it were a ply deeper.
        SURPRISE_MARGIN = 35, 0..=140;
        /// A quiet move gets this for each centipawn that it adds to the static evaluation.
        BONUS_PER_GAINED_CENTIPAWN = 19, 0..=50;
        /// What having the move is worth to both sides together.
        TEMPO = 13, -10..=50;
        /// The percentage of the bonus for a quiet move to which no answer was found.
        UNANSWERED_PERCENT = 60, 0..=200;
    }
}

/// Correction history. Corrections are stored in units of `1 / GRAIN` centipawns.
pub mod correction {
    pub const GRAIN: i32 = 256;
    pub const MAX_STEP: i32 = 4096;
    pub const WEIGHT_ONE: i32 = 64;

    crate::search::parameters! {
        RATE_PER_8_PLIES = 23, 4..=64;
        PAWN_WEIGHT = 54, 0..=160;
        PIECE_WEIGHT = 62, 0..=140;
        MINOR_WEIGHT = 30, 0..=120;
        CONTINUATION_WEIGHT = 30, 0..=140;
    }
}

/// The quiescence search.
pub mod quiescence {
    /// Any capture is tried for this many plies, and then only recaptures. This prevents a search
    /// explosion where many pieces can capture.
    pub const MAX_ANY_CAPTURE_PLIES: u32 = 10;
    /// After this many moves at a node, too, only recaptures are tried.
    pub const MAX_ANY_CAPTURES: u32 = 2;

    crate::search::parameters! {
        /// Delta pruning: what a capture may gain beyond its victim.
        DELTA_MARGIN = 125, 20..=320;
        /// A capture that wins no material is skipped when the evaluation is this far below alpha.
        EVEN_TRADE_MARGIN = 87, 10..=250;
    }
}

/// The base reduction of a node's `number`th move, in units of `1 / reduction::PLY` plies.
#[inline(always)]
pub fn base_reduction(logarithms: &[i32; 64], depth: i32, number: i32) -> i32 {
    let logarithm = |count: i32| logarithms[count.clamp(0, 63) as usize];
    reduction::BASE.get() + ((logarithm(depth) * logarithm(number) * reduction::SLOPE.get()) >> 16)
}

/// Natural logarithms in 256ths. Platforms differ in a float's last digit, and the bench count must
/// not.
pub static LOGARITHMS: LazyLock<[i32; 64]> = LazyLock::new(|| {
    std::array::from_fn(|count| ((count.max(1) as f64).ln() * 256.0).round() as i32)
});
