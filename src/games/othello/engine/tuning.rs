//! The search's numbers. Depths are in discs placed, and margins in hundredths of a disc.

/// With this many empties or fewer, the solver takes over a search to the end.
pub const SOLVER_EMPTIES: u32 = 11;
/// From this depth on, the table is asked about every child before any is searched.
pub const LOOKAHEAD_DEPTH: u32 = 12;
/// From this depth on, threads keep out of each other's subtrees.
pub const SHARED_DEPTH: u32 = 8;

/// When the iterations stop estimating and go for the end.
pub mod leap {
    /// A rough solve costs about as much as a search that stops this many plies short.
    pub const PLIES: u32 = 11;
    /// These first iterations cost nothing, and always give a move.
    pub const FIRST_ESTIMATES: u32 = 3;
    /// With no more empties than this, rough solves save less than they cost.
    pub const AT_ONCE: u32 = 15;
}

/// The root is searched in a window around the last iteration's score.
pub mod aspiration {
    pub const FIRST_DEPTH: u32 = 5;
    pub const WIDTH: i32 = 100;
}

/// What makes a move's tree look large, in hundredths of a disc.
pub mod ordering {
    pub const REPLY: i32 = 200;
    pub const CORNER_REPLY: i32 = 200;
    /// For each empty square beside the mover's discs, which may become a reply.
    pub const FRONTIER: i32 = 40;
    pub const CORNER: i32 = -150;
    pub const ODD_REGION: i32 = -60;
    /// Short of the end, a move's value matters this much more than its tree's size.
    pub const MIDGAME_VALUE_WEIGHT: i32 = 4;

    /// Children are searched for their value, a ply for every so many past a first depth.
    const SOLVING: (u32, u32) = (3, 13);
    const ESTIMATING: (u32, u32) = (4, 5);

    #[inline(always)]
    pub fn depth(depth: u32, is_solving: bool) -> u32 {
        let (plies_per_ply, first) = if is_solving { SOLVING } else { ESTIMATING };
        depth.saturating_sub(first) / plies_per_ply
    }
}

/// ProbCut: a shallow search that is far enough outside the window stands for the deep one.
pub mod probcut {
    pub const FIRST_DEPTH: u32 = 3;
    /// How many standard deviations are far enough, for each certainty short of proof.
    pub const CONFIDENCE: [f32; 3] = [1.1, 1.7, 2.5];

    /// The shallow search gets two plies for every so many.
    const PLIES_PER_PAIR: u32 = 5;
    const DEVIATION: f32 = 520.0;
    const PER_EMPTY: f32 = -7.0;
    const PER_DEEP_PLY: f32 = 14.0;
    const MOST_DEEP_PLIES: u32 = 16;
    const PER_SHALLOW_PLY: f32 = -28.0;
    const LEAST_DEVIATION: f32 = 180.0;

    /// Of the same parity, since who moves last sways a value.
    #[inline(always)]
    pub fn shallow_depth(depth: u32) -> u32 {
        depth / PLIES_PER_PAIR * 2 + depth % 2
    }

    /// About the standard deviation of the deep value from the shallow one.
    #[inline(always)]
    pub fn deviation(empties: u32, shallow: u32, deep: u32) -> f32 {
        let for_depths =
            PER_DEEP_PLY * deep.min(MOST_DEEP_PLIES) as f32 + PER_SHALLOW_PLY * shallow as f32;
        (DEVIATION + PER_EMPTY * empties as f32 + for_depths).max(LEAST_DEVIATION)
    }
}

/// The clock's usual share is for twenty more moves, but the last ones here are free.
pub mod time {
    pub const FREE_EMPTIES: u32 = 16;
    pub const USUAL_PLIES: f64 = 40.0;
    pub const MOST_SCALE: f64 = 3.0;
}
