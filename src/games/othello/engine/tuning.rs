//! The search's parameters. Depths are in discs placed, and margins in hundredths of a disc.

/// With this many empties or fewer, the solver takes over a search to the end.
pub const SOLVER_EMPTIES: u32 = 11;
/// Above this depth, enhanced transposition cutoffs probe every child before any is searched.
pub const ETC_DEPTH: u32 = 12;
/// From this depth, a thread defers the moves that another is searching.
pub const ABDADA_MIN_DEPTH: u32 = 8;

/// When iterative deepening switches from midgame searches to endgame searches.
pub mod endgame_switch {
    /// The most selective endgame search costs about as much as a midgame search that stops this
    /// many plies short.
    pub const PLIES: u32 = 11;
    /// This many midgame iterations always run. They are cheap, and guarantee a move.
    pub const MIN_MIDGAME_ITERATIONS: u32 = 3;
    /// With no more empties than this, selective endgame searches save less than they cost.
    pub const EXACT_ONLY_EMPTIES: u32 = 15;
}

/// The root is searched in a window around the last iteration's score.
pub mod aspiration {
    pub const MIN_DEPTH: u32 = 5;

    crate::search::parameters! {
        WIDTH = 100, 30..=300;
    }
}

/// The terms of a move's sort key, in hundredths of a disc.
pub mod ordering {
    crate::search::parameters! {
        REPLY = 200, 50..=450;
        CORNER_REPLY = 200, 0..=500;
        /// Potential mobility: for each empty square beside the mover's discs, which may become a
        /// reply.
        FRONTIER = 40, 0..=120;
        CORNER = -150, -400..=0;
        ODD_REGION = -60, -200..=0;
    }
    /// In a midgame search, a move's score counts this many times as much as its subtree's size.
    pub const MIDGAME_VALUE_WEIGHT: i32 = 4;

    /// Moves are ordered by a shallow search, whose depth is `(depth - offset) / divisor`. Each
    /// pair is a divisor and an offset.
    const SOLVING: (u32, u32) = (3, 13);
    const ESTIMATING: (u32, u32) = (4, 5);

    #[inline(always)]
    pub fn depth(depth: u32, is_solving: bool) -> u32 {
        let (plies_per_ply, first) = if is_solving { SOLVING } else { ESTIMATING };
        depth.saturating_sub(first) / plies_per_ply
    }
}

/// ProbCut's margins, and the depth of its shallow search.
pub mod probcut {
    pub const MIN_DEPTH: u32 = 3;
    /// The margin in standard deviations, for each selectivity that prunes.
    pub const CONFIDENCE: [f32; 3] = [1.1, 1.7, 2.5];

    /// The shallow search gets two plies for every this many of the deep one.
    const PLIES_PER_PAIR: u32 = 5;
    const DEVIATION: f32 = 520.0;
    const PER_EMPTY: f32 = -7.0;
    const PER_DEEP_PLY: f32 = 14.0;
    const MAX_DEEP_PLIES: u32 = 16;
    const PER_SHALLOW_PLY: f32 = -28.0;
    const MIN_DEVIATION: f32 = 180.0;

    /// The shallow depth has the same parity as the deep one, because scores favour the side that
    /// moves last.
    #[inline(always)]
    pub fn shallow_depth(depth: u32) -> u32 {
        depth / PLIES_PER_PAIR * 2 + depth % 2
    }

    /// A linear estimate of the standard deviation between the deep and the shallow score.
    #[inline(always)]
    pub fn deviation(empties: u32, shallow: u32, deep: u32) -> f32 {
        let for_depths =
            PER_DEEP_PLY * deep.min(MAX_DEEP_PLIES) as f32 + PER_SHALLOW_PLY * shallow as f32;
        (DEVIATION + PER_EMPTY * empties as f32 + for_depths).max(MIN_DEVIATION)
    }
}

/// Time management. The default share of the clock assumes twenty more moves, but the last moves of
/// Othello are solved at once.
pub mod time {
    pub const FREE_EMPTIES: u32 = 16;
    pub const DEFAULT_PLIES_TO_GO: f64 = 40.0;
    pub const MAX_SCALE: f64 = 3.0;
}
