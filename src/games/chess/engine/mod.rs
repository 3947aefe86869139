//! The chess engine: principal variation search with an NNUE evaluation.
//!
//! `root` runs an iteration, `node` prepares a position, `forward_pruning` may skip it, `moves` is
//! the move loop, and `quiescence` resolves captures at the leaves. `tuning` has their parameters, and
//! `endings` consults the Syzygy files.

mod correction;
mod endings;
pub(super) mod evaluation;
mod forward_pruning;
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
mod singular;
mod time;
mod tree;
mod tuning;

use std::sync::Arc;

use self::correction::Corrections;
use self::endings::Endings;
use self::evaluation::Evaluator;
use self::history::History;
pub(super) use self::levels::RATINGS;
use self::repetition::HashHistory;
use self::tree::Tree;
use super::sliders::with_best_sliders;
use super::{Move, Position, StartNumber, tablebase};
use crate::contract::Prediction;
use crate::rules::Position as _;
use crate::search::{
    Budget, Engine, Handicap, Level, Line, Misjudgement, Parameter, Score, Simd, TranspositionTable,
};

/// This is large enough for the node limit of level 9.
const HANDICAP_TABLE_BYTES: usize = 1 << 18;
/// Engines with a smaller transposition table ignore Syzygy files. They play like people, who have
/// none, and must do so alike on every machine.
pub(super) const SYZYGY_TABLE_BYTES: usize = Prediction::TABLE_BYTES + 1;

/// Searches chess and Chess960.
pub struct ChessEngine {
    tables: Tables,
    /// Replaces `tables` in a search with evaluation noise, whose scores must not mix with those of
    /// other searches.
    handicap_tables: Option<Tables>,
    root: Position,
    hash_history: HashHistory,
    misjudgement: Misjudgement,
    /// The first move and the score of each line so far. The next aspiration window is centred on one.
    previous_scores: Vec<(Move, Score)>,
    /// The same for only the best line of each iteration, for time management.
    iterations: Vec<(Move, Score)>,
    uses_syzygy: bool,
    endings: Option<Endings>,
}

/// The state that is kept between searches. Threads share only the transposition table.
#[derive(Clone)]
struct Tables {
    table: Arc<TranspositionTable>,
    history: History,
    corrections: Corrections,
    evaluator: Evaluator,
}

impl Tables {
    fn new(table_bytes: usize) -> Self {
        Self {
            table: Arc::new(TranspositionTable::new(table_bytes)),
            history: History::new(),
            corrections: Corrections::new(),
            evaluator: Evaluator::new(Simd::best()),
        }
    }
}

impl ChessEngine {
    fn with_tables(tables: Tables, uses_syzygy: bool) -> Self {
        Self {
            tables,
            handicap_tables: None,
            root: StartNumber::STANDARD.position(),
            hash_history: HashHistory::default(),
            misjudgement: Misjudgement::default(),
            previous_scores: Vec::new(),
            iterations: Vec::new(),
            uses_syzygy,
            endings: None,
        }
    }
}

impl Engine for ChessEngine {
    type Position = Position;
    type Move = Move;

    const VERSION: u32 = 2;
    const PARAMETERS: &[&[Parameter]] = tuning::PARAMETERS;

    fn new(table_bytes: usize) -> Self {
        Self::with_tables(Tables::new(table_bytes), table_bytes >= SYZYGY_TABLE_BYTES)
    }

    /// The evaluator's cached accumulators affect no result, and `begin` resets the other fields.
    fn clear(&mut self, _table_bytes: usize) {
        self.tables.table.clear();
        self.tables.history.clear();
        self.tables.corrections.clear();
    }

    /// A helper lasts for one search, so it starts with a copy of what this engine has learnt.
    fn helper(&self) -> Option<Self> {
        Some(Self::with_tables(self.tables.clone(), self.uses_syzygy))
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
        self.iterations.clear();
        self.handicap_tables =
            (misjudgement.max_noise != 0).then(|| Tables::new(HANDICAP_TABLE_BYTES));
        self.tables.table.age(self.root.hash());
        let mut moves = self.root.legal_moves();
        // The weaker levels play endings by themselves.
        self.endings = tablebase::syzygy()
            .filter(|_| self.uses_syzygy && misjudgement.max_noise == 0)
            .map(|syzygy| Endings::new(syzygy, &self.root, &mut moves, &mut self.hash_history));
        moves
    }

    fn iterate(&mut self, moves: &[Move], depth: u32, budget: &mut Budget) -> Option<Line<Move>> {
        let tables = self.handicap_tables.as_mut().unwrap_or(&mut self.tables);
        let syzygy = self.endings.as_ref().map(|endings| &*endings.syzygy);
        let mut search = |moves: &[Move]| {
            let expected = self.previous_scores.iter().rfind(|it| it.0 == moves[0]).map(|it| it.1);
            let (line, node_share) = with_best_sliders!(|sliders| {
                let history = &mut self.hash_history;
                let mut tree =
                    Tree::new(sliders, tables, history, self.misjudgement, budget, depth);
                tree.syzygy = syzygy;
                let line = tree.search_root(&self.root, moves, expected);
                syzygy.inspect(|syzygy| syzygy.add_hits(tree.table_hits));
                line
            })?;
            let result = (line.moves[0], line.evaluation.score);
            self.previous_scores.push(result);
            if self.iterations.len() < depth as usize {
                if depth >= tuning::time::MIN_DEPTH {
                    budget.scale_time(time::factor(result, node_share, &self.iterations));
                }
                self.iterations.push(result);
            }
            Some(line)
        };
        match &self.endings {
            Some(endings) => endings.choose(moves, search),
            None => search(moves),
        }
    }
}
