//! The chess engine: a principal variation search over a small neural network.
//!
//! `root` begins an iteration, `node` decides whether a position needs searching, `moves` searches
//! it, and `quiescence` plays out the captures at the end. `tuning` has their numbers.

mod chase;
pub(super) mod evaluation;
mod exchange;
mod history;
mod levels;
mod mate;
mod moves;
mod node;
mod path;
mod picker;
mod quiescence;
mod root;
mod tree;
mod tuning;

use std::sync::Arc;

use self::evaluation::Evaluator;
use self::history::History;
pub(super) use self::levels::RATINGS;
use self::path::Path;
use self::tree::Tree;
use super::sliders::with_best_sliders;
use super::{Move, Position, StartNumber};
use crate::rules::Position as _;
use crate::search::{
    Budget, Engine, Handicap, Level, Line, Misjudgement, Score, Simd, TranspositionTable,
};

/// Enough for the nodes of the ladder's top step.
const SCRATCH_TABLE_BYTES: usize = 1 << 18;

/// Searches chess and Chess960.
pub struct ChessEngine {
    memory: Memory,
    /// Stands in for `memory` during a misjudging search, which must neither learn from other
    /// searches nor mislead them.
    scratch: Option<Memory>,
    root: Position,
    path: Path,
    misjudgement: Misjudgement,
    /// What each root move scored when it was last the best of its iteration.
    expectations: Vec<(Move, Score)>,
}

/// What one search leaves for the next. Threads share the table, and nothing else.
struct Memory {
    table: Arc<TranspositionTable>,
    history: History,
    evaluator: Evaluator,
}

impl ChessEngine {
    fn around(table: Arc<TranspositionTable>) -> Self {
        Self {
            memory: Memory {
                table,
                history: History::new(),
                evaluator: Evaluator::new(Simd::best()),
            },
            scratch: None,
            root: StartNumber::STANDARD.position(),
            path: Path::default(),
            misjudgement: Misjudgement::default(),
            expectations: Vec::new(),
        }
    }
}

impl Engine for ChessEngine {
    type Position = Position;
    type Move = Move;

    const VERSION: u32 = 1;

    fn new(table_bytes: usize) -> Self {
        Self::around(Arc::new(TranspositionTable::new(table_bytes)))
    }

    /// The evaluator's cached accumulators affect no result, and `begin` resets the other fields.
    fn clear(&mut self, _table_bytes: usize) {
        self.memory.table.clear();
        self.memory.history.clear();
    }

    fn helper(&self) -> Option<Self> {
        Some(Self::around(self.memory.table.clone()))
    }

    fn handicap(root: &Position, level: Level) -> Option<Handicap> {
        levels::handicap(root, level)
    }

    fn begin(&mut self, positions: &[Position], misjudgement: Misjudgement) -> Vec<Move> {
        self.root = *positions.last().expect("a game has at least its start");
        (self.path, self.misjudgement, self.expectations) =
            (Path::new(positions), levels::misjudgement(positions, misjudgement), Vec::new());
        self.scratch = (misjudgement.error != 0).then(|| Self::new(SCRATCH_TABLE_BYTES).memory);
        self.memory.table.age(self.root.hash());
        self.root.legal_moves()
    }

    fn iterate(&mut self, moves: &[Move], depth: u32, budget: &mut Budget) -> Option<Line<Move>> {
        let memory = self.scratch.as_mut().unwrap_or(&mut self.memory);
        let expected =
            self.expectations.iter().rfind(|(mv, _)| *mv == moves[0]).map(|&(_, score)| score);
        let line = with_best_sliders!(|sliders| {
            Tree::new(sliders, memory, &mut self.path, self.misjudgement, budget, depth)
                .search_root(&self.root, moves, expected)
        })?;
        self.expectations.push((line.moves[0], line.evaluation.score));
        Some(line)
    }
}
