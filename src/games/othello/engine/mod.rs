//! The Othello engine. Its scores are hundredths of a disc of the final margin.
//!
//! `root` decides what an iteration is after, `tree` and `moves` search for it, `probcut` says what
//! they may leave out, and `solver` plays the last squares. `tuning` has their numbers.

mod claims;
pub(super) mod evaluation;
mod levels;
mod moves;
mod ordering;
pub(super) mod probcut;
pub(super) mod root;
mod solver;
pub(super) mod tree;
mod tuning;

use std::sync::Arc;

use self::claims::Claims;
use self::evaluation::{Evaluator, WEIGHTS};
use self::levels::LADDER;
use self::root::Goal;
use self::solver::Memos;
use self::tree::Tree;
use self::tuning::time;
use super::flipping::with_best_flipper;
use super::{Move, Position};
use crate::rules::Position as _;
use crate::search::{self, Budget, Handicap, Level, Line, Misjudgement, Score, TranspositionTable};

/// Enough for the nodes of the highest handicapped level.
const SCRATCH_TABLE_BYTES: usize = 1 << 18;

/// A selective search that becomes exact once it reaches the end of the game.
pub struct Engine {
    memory: Memory,
    /// Stands in for `memory` during a misjudging search, which must neither learn from other
    /// searches nor mislead them.
    scratch: Option<Memory>,
    root: Position,
    misjudgement: Misjudgement,
    /// What each root move scored when it was last the best of its iteration.
    expectations: Vec<(Move, Score)>,
}

/// What one search leaves for the next. Threads share all but the memos.
pub(super) struct Memory {
    table: Arc<TranspositionTable>,
    claims: Arc<Claims>,
    memos: Memos,
}

impl Memory {
    pub(super) fn new(table_bytes: usize) -> Self {
        let table = Arc::new(TranspositionTable::new(table_bytes));
        Self { table, claims: Arc::new(Claims::new()), memos: Memos::new() }
    }
}

impl Engine {
    fn around(memory: Memory) -> Self {
        let (root, misjudgement) = (Position::start(), Misjudgement::default());
        Self { memory, scratch: None, root, misjudgement, expectations: Vec::new() }
    }
}

impl search::Engine for Engine {
    type Position = Position;
    type Move = Move;

    const VERSION: u32 = 1;

    fn new(table_bytes: usize) -> Self {
        Self::around(Memory::new(table_bytes))
    }

    /// No node is marked as busy between searches, and `begin` resets the other fields.
    fn clear(&mut self, _table_bytes: usize) {
        self.memory.table.clear();
        self.memory.memos.clear();
    }

    fn helper(&self) -> Option<Self> {
        let Memory { table, claims, .. } = &self.memory;
        Some(Self::around(Memory {
            table: table.clone(),
            claims: claims.clone(),
            memos: Memos::new(),
        }))
    }

    fn handicap(_root: &Position, level: Level) -> Option<Handicap> {
        level.step(&LADDER)
    }

    fn begin(&mut self, positions: &[Position], misjudgement: Misjudgement) -> Vec<Move> {
        self.root = *positions.last().expect("a game has at least its start");
        (self.misjudgement, self.expectations) = (misjudgement, Vec::new());
        self.scratch = (misjudgement.error != 0).then(|| Memory::new(SCRATCH_TABLE_BYTES));
        self.memory.table.age(self.root.board().key());

        let mut moves = self.root.legal_moves();
        moves.sort_by_cached_key(|&mv| {
            let board = self.root.board().play(mv);
            Evaluator::new(WEIGHTS).estimate(super::Portable, board, board.moves())
        });
        moves
    }

    fn iterate(&mut self, moves: &[Move], depth: u32, budget: &mut Budget) -> Option<Line<Move>> {
        let (board, misjudgement) = (self.root.board(), self.misjudgement);
        let empties = board.empties().count();
        let costly_plies = empties.saturating_sub(time::FREE_EMPTIES).max(1);
        budget.scale_time((time::USUAL_PLIES / f64::from(costly_plies)).min(time::MOST_SCALE));

        let (memory, goal) = match &mut self.scratch {
            Some(scratch) => (scratch, Goal::looking(depth, empties)),
            None => (&mut self.memory, Goal::of(depth, empties, budget.is_timed())),
        };
        let expected =
            self.expectations.iter().rfind(|(mv, _)| *mv == moves[0]).map(|&(_, score)| score);
        let evaluator = Evaluator::new(WEIGHTS);
        let line = with_best_flipper!(|flipper| {
            Tree { flipper, evaluator, memory, misjudgement, budget }
                .search_root(board, moves, goal, expected)
        })?;
        self.expectations.push((line.moves[0], line.evaluation.score));
        Some(line)
    }
}
