//! The Othello engine. Its scores are hundredths of a disc of the final margin.
//!
//! `root` chooses each iteration's goal, `tree` and `moves` are the principal variation search,
//! `probcut` prunes it, and `solver` is the endgame solver. `tuning` has their parameters.

mod abdada;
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

use self::abdada::BusyNodes;
use self::evaluation::{Evaluator, WEIGHTS};
use self::levels::HANDICAPS;
use self::root::Goal;
use self::solver::SolverTable;
pub(super) use self::solver::stability::stable;
use self::tree::Tree;
use self::tuning::time;
use super::flipping::with_best_flipper;
use super::{Move, Position};
use crate::rules::Position as _;
use crate::search::{self, Budget, Handicap, Level, Line, Misjudgement, Score, TranspositionTable};

/// This is large enough for the node limit of level 9.
const HANDICAP_TABLE_BYTES: usize = 1 << 18;

/// A selective search that becomes exact once it reaches the end of the game.
pub struct Engine {
    tables: Tables,
    /// Replaces `tables` in a search with evaluation noise, whose scores must not mix with those of
    /// other searches.
    handicap_tables: Option<Tables>,
    root: Position,
    misjudgement: Misjudgement,
    /// The score of each iteration's best move, on which the next aspiration window is centred.
    previous_scores: Vec<(Move, Score)>,
}

/// The state that is kept between searches. Threads share all but the solver's table.
pub(super) struct Tables {
    table: Arc<TranspositionTable>,
    busy_nodes: Arc<BusyNodes>,
    solver_table: SolverTable,
}

impl Tables {
    pub(super) fn new(table_bytes: usize) -> Self {
        let table = Arc::new(TranspositionTable::new(table_bytes));
        Self { table, busy_nodes: Arc::new(BusyNodes::new()), solver_table: SolverTable::new() }
    }
}

impl Engine {
    fn with_tables(tables: Tables) -> Self {
        let (root, misjudgement) = (Position::start(), Misjudgement::default());
        Self { tables, handicap_tables: None, root, misjudgement, previous_scores: Vec::new() }
    }
}

impl search::Engine for Engine {
    type Position = Position;
    type Move = Move;

    const VERSION: u32 = 1;
    const PARAMETERS: &[&[crate::search::Parameter]] =
        &[tuning::aspiration::PARAMETERS, tuning::ordering::PARAMETERS];

    fn new(table_bytes: usize) -> Self {
        Self::with_tables(Tables::new(table_bytes))
    }

    /// No node is marked as busy between searches, and `begin` resets the other fields.
    fn clear(&mut self, _table_bytes: usize) {
        self.tables.table.clear();
        self.tables.solver_table.clear();
    }

    fn helper(&self) -> Option<Self> {
        let Tables { table, busy_nodes, .. } = &self.tables;
        Some(Self::with_tables(Tables {
            table: table.clone(),
            busy_nodes: busy_nodes.clone(),
            solver_table: SolverTable::new(),
        }))
    }

    fn handicap(_root: &Position, level: Level) -> Option<Handicap> {
        level.step(&HANDICAPS)
    }

    fn begin(&mut self, positions: &[Position], misjudgement: Misjudgement) -> Vec<Move> {
        self.root = *positions.last().expect("a game has at least its start");
        (self.misjudgement, self.previous_scores) = (misjudgement, Vec::new());
        self.handicap_tables =
            (misjudgement.max_noise != 0).then(|| Tables::new(HANDICAP_TABLE_BYTES));
        self.tables.table.age(self.root.board().key());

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
        budget
            .scale_time((time::DEFAULT_PLIES_TO_GO / f64::from(costly_plies)).min(time::MAX_SCALE));

        let (tables, goal) = match &mut self.handicap_tables {
            Some(handicap_tables) => (handicap_tables, Goal::at_depth(depth, empties)),
            None => (&mut self.tables, Goal::of(depth, empties, budget.is_timed())),
        };
        let expected =
            self.previous_scores.iter().rfind(|(mv, _)| *mv == moves[0]).map(|&(_, score)| score);
        let evaluator = Evaluator::new(WEIGHTS);
        let line = with_best_flipper!(|flipper| {
            Tree { flipper, evaluator, tables, misjudgement, budget }
                .search_root(board, moves, goal, expected)
        })?;
        self.previous_scores.push((line.moves[0], line.evaluation.score));
        Some(line)
    }
}
