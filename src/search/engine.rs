use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{
    Budget, Evaluation, Handicap, Level, Limits, Misjudgement, Parameter, Stop, deepening,
};
use crate::rules::Position;

/// The parameters of one search.
#[derive(Clone, Debug)]
pub struct Request<M> {
    /// When the search must end.
    pub limits: Limits,
    /// Ends the search early.
    pub stop: Stop,
    /// How well to play.
    pub level: Level,
    /// Varies the play: the same seed, level and position give the same move, time permitting.
    pub seed: u64,
    /// How many of the best moves to give a line for.
    pub lines: usize,
    /// How many threads may search, up to one for each core. With more than one, no search is repeatable.
    pub threads: usize,
    /// The moves to choose among; every legal one if empty.
    pub only: Vec<M>,
    /// Whether the caller wants only a proven result, as `plywood solve` does.
    pub is_proving: bool,
}

impl<M> Request<M> {
    /// A request for a move at this level. Below the full engine, it has a random seed to vary the
    /// play.
    pub fn at(level: Level) -> Self {
        Self {
            level,
            seed: if level == Level::FULL { 0 } else { fastrand::u64(1..) },
            ..Self::default()
        }
    }
}

impl<M> Default for Request<M> {
    fn default() -> Self {
        Self {
            limits: Limits::default(),
            stop: Stop::default(),
            level: Level::FULL,
            seed: 0,
            lines: 1,
            threads: 1,
            only: Vec::new(),
            is_proving: false,
        }
    }
}

/// A principal variation: a move, the play expected after it, and its value.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Line<M> {
    /// Legal in this order from the root, forced passes included. Never empty.
    pub moves: Vec<M>,
    /// For the side to move at the root.
    pub evaluation: Evaluation,
}

/// What a search has found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report<M> {
    /// Best first. Empty only when there is no legal move.
    pub lines: Vec<Line<M>>,
    /// The last iteration that was completed.
    pub depth: u32,
    /// The positions visited.
    pub nodes: u64,
    /// The time taken.
    pub elapsed: Duration,
}

impl<M> Report<M> {
    /// The move to play.
    pub fn best(&self) -> Option<&M> {
        self.lines.first()?.moves.first()
    }
}

/// A game's tree search. It supplies one iteration; [`search`](Self::search) does the rest.
pub trait Engine: Send + Sized + 'static {
    /// The positions that it searches.
    type Position: Position<Move = Self::Move>;
    /// Their moves.
    type Move: Copy + Eq + Send + Sync;

    /// The engine's version, which stored reviews record. Raise it whenever searches give different
    /// results.
    const VERSION: u32 = 1;

    /// The constants that `plywood tune` varies, in groups.
    const PARAMETERS: &[&[Parameter]] = &[];

    /// A new engine, with an empty transposition table of about this size.
    fn new(table_bytes: usize) -> Self;

    /// Forgets all earlier searches, so that it behaves as [`new`](Self::new) with the size that it
    /// was made with. An engine overrides this to keep its allocations.
    fn clear(&mut self, table_bytes: usize) {
        *self = Self::new(table_bytes);
    }

    /// An engine for a Lazy SMP helper thread, which shares this one's transposition table.
    fn helper(&self) -> Option<Self> {
        None
    }

    /// The limits that weaken `level` in this position. The full engine has none.
    fn handicap(root: &Self::Position, level: Level) -> Option<Handicap>;

    /// Prepares to search the last of `positions`, which the others led to, and gives its legal
    /// moves, likeliest first. `misjudgement` is to be added to each static evaluation.
    fn begin(
        &mut self,
        positions: &[Self::Position],
        misjudgement: Misjudgement,
    ) -> Vec<Self::Move>;

    /// The best of the root's `moves`, of which there is at least one, `depth` plies deep.
    ///
    /// The first of them is the previous iteration's choice. If the budget runs out, the answer is
    /// the best among those searched to the end, and `None` if not even the first was.
    fn iterate(
        &mut self,
        moves: &[Self::Move],
        depth: u32,
        budget: &mut Budget,
    ) -> Option<Line<Self::Move>>;

    /// Searches the last of `positions` ever deeper, reporting each completed iteration.
    fn search(
        &mut self,
        positions: &[Self::Position],
        request: &Request<Self::Move>,
        on_iteration: &mut dyn FnMut(&Report<Self::Move>),
    ) -> Report<Self::Move> {
        deepening::search(self, positions, request, on_iteration)
    }
}
