//! The chess engine: principal variation search with an NNUE evaluation.
//!
//! `root` runs an iteration, `node` prunes whole positions, `moves` is the move loop, and
//! `quiescence` resolves captures at the leaves. `tuning` has their parameters.

pub(super) mod evaluation;
mod history;
mod levels;
mod mate;
mod mop_up;
mod moves;
mod node;
mod picker;
mod quiescence;
mod repetition;
mod root;
mod see;
mod tree;
mod tuning;

use std::sync::Arc;

use self::evaluation::Evaluator;
use self::history::History;
pub(super) use self::levels::RATINGS;
use self::repetition::HashHistory;
use self::tree::Tree;
use super::sliders::with_best_sliders;
use super::{Move, Position, StartNumber};
use crate::rules::Position as _;
use crate::search::{
    Budget, Engine, Handicap, Level, Line, Misjudgement, Score, Simd, TranspositionTable,
};

/// This is large enough for the node limit of level 9.
const HANDICAP_TABLE_BYTES: usize = 1 << 18;

/// Searches chess and Chess960.
pub struct ChessEngine {
    tables: Tables,
    /// Replaces `tables` in a search with evaluation noise, whose scores must not mix with those of
    /// other searches.
    handicap_tables: Option<Tables>,
    root: Position,
    hash_history: HashHistory,
    misjudgement: Misjudgement,
    /// The score of each iteration's best move, on which the next aspiration window is centred.
    previous_scores: Vec<(Move, Score)>,
}

/// The state that is kept between searches. Threads share only the transposition table.
struct Tables {
    table: Arc<TranspositionTable>,
    history: History,
    evaluator: Evaluator,
}

impl ChessEngine {
    fn with_table(table: Arc<TranspositionTable>) -> Self {
        Self {
            tables: Tables {
                table,
                history: History::new(),
                evaluator: Evaluator::new(Simd::best()),
            },
            handicap_tables: None,
            root: StartNumber::STANDARD.position(),
            hash_history: HashHistory::default(),
            misjudgement: Misjudgement::default(),
            previous_scores: Vec::new(),
        }
    }
}

impl Engine for ChessEngine {
    type Position = Position;
    type Move = Move;

    const VERSION: u32 = 1;

    fn new(table_bytes: usize) -> Self {
        Self::with_table(Arc::new(TranspositionTable::new(table_bytes)))
    }

    /// The evaluator's cached accumulators affect no result, and `begin` resets the other fields.
    fn clear(&mut self, _table_bytes: usize) {
        self.tables.table.clear();
        self.tables.history.clear();
    }

    fn helper(&self) -> Option<Self> {
        Some(Self::with_table(self.tables.table.clone()))
    }

    fn handicap(root: &Position, level: Level) -> Option<Handicap> {
        levels::handicap(root, level)
    }

    fn begin(&mut self, positions: &[Position], misjudgement: Misjudgement) -> Vec<Move> {
        self.root = *positions.last().expect("a game has at least its start");
        (self.hash_history, self.misjudgement, self.previous_scores) = (
            HashHistory::new(positions),
            levels::misjudgement(positions, misjudgement),
            Vec::new(),
        );
        self.handicap_tables =
            (misjudgement.max_noise != 0).then(|| Self::new(HANDICAP_TABLE_BYTES).tables);
        self.tables.table.age(self.root.hash());
        self.root.legal_moves()
    }

    fn iterate(&mut self, moves: &[Move], depth: u32, budget: &mut Budget) -> Option<Line<Move>> {
        let tables = self.handicap_tables.as_mut().unwrap_or(&mut self.tables);
        let expected =
            self.previous_scores.iter().rfind(|(mv, _)| *mv == moves[0]).map(|&(_, score)| score);
        let line = with_best_sliders!(|sliders| {
            Tree::new(sliders, tables, &mut self.hash_history, self.misjudgement, budget, depth)
                .search_root(&self.root, moves, expected)
        })?;
        self.previous_scores.push((line.moves[0], line.evaluation.score));
        Some(line)
    }
}
