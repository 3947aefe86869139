//! One engine for every row game.
//!
//! Each iteration is a principal variation search with a pattern evaluation. The solvers in `proof`
//! then try to prove that some move wins, or that the chosen move loses.

pub(super) mod board;
mod levels;
mod moves;
mod pattern_cache;
mod picker;
pub(super) mod proof;
mod root;
pub(super) mod threat;
mod tree;
mod tuning;
pub(super) mod vcf;
pub(super) mod weights;

use std::sync::Arc;

use self::board::Board;
use self::picker::History;
use self::proof::{Solver, SolverResult, Win};
use self::root::sort_likeliest_first;
use self::tree::{Tree, is_full_width};
use self::vcf::VcfSearch;
use self::weights::{EMBEDDED, Weights};
use super::{Point, Points, Position};
use crate::rules::Position as _;
use crate::search::{
    self, Budget, Evaluation, Handicap, Level, Line, Misjudgement, Score, TranspositionTable,
};

/// This is large enough for the node limit of level 9.
const HANDICAP_TABLE_BYTES: usize = 1 << 18;
/// In normal play the solvers run from this depth, with `1 / PROVING_DIVISOR` of the iteration's
/// nodes.
const MIN_PROVING_DEPTH: u32 = 6;
const PROVING_DIVISOR: u64 = 8;
/// When only a proof is wanted, or the board is small enough to solve, the solvers' node limit
/// starts at `INITIAL_PROOF_NODES` and grows by `PROOF_GROWTH` with each iteration.
const INITIAL_PROOF_NODES: f64 = 1_000.0;
const PROOF_GROWTH: f64 = 1.5;
/// The soft time limit is scaled by this when the last iteration changed the best move.
const BEST_MOVE_CHANGE_TIME_SCALE: f64 = 1.6;

/// A principal variation search, with VCF, VCT and exhaustive solvers.
#[derive(Debug)]
pub struct Engine {
    weights: Arc<Weights>,
    table: Arc<TranspositionTable>,
    /// Replaces `table` in a search with evaluation noise, whose scores must not mix with those of
    /// other searches.
    handicap_table: Option<TranspositionTable>,
    history: History,
    /// Only the main thread has a solver.
    solver: Option<Solver>,
    root: Option<Board>,
    misjudgement: Misjudgement,
    previous_score: Score,
    /// The root moves that the solvers have proven to win, and to lose.
    wins: Vec<Line<Point>>,
    losses: Vec<Line<Point>>,
}

impl Engine {
    pub(super) fn with_weights(weights: Arc<Weights>, table_bytes: usize) -> Self {
        Self {
            weights,
            table: Arc::new(TranspositionTable::new(table_bytes / 2)),
            handicap_table: None,
            history: History::new(),
            solver: Some(Solver::new(table_bytes / 2)),
            root: None,
            misjudgement: Misjudgement::default(),
            previous_score: Score::DRAW,
            wins: Vec::new(),
            losses: Vec::new(),
        }
    }

    fn clear_tables(&mut self) {
        self.table.clear();
        if let Some(solver) = &mut self.solver {
            solver.clear();
        }
    }

    fn search_tree(
        &mut self,
        moves: &[Point],
        depth: u32,
        budget: &mut Budget,
    ) -> Option<Line<Point>> {
        let mut tree = Tree {
            board: self.root.as_mut()?,
            table: self.handicap_table.as_ref().unwrap_or(&self.table),
            history: &mut self.history,
            vcf: VcfSearch::default(),
            misjudgement: self.misjudgement,
            budget,
        };
        let line = tree.search_root(moves, depth, self.previous_score)?;
        self.previous_score = line.evaluation.score;
        Some(line)
    }

    /// How many nodes each proof may take, after a tree search that took `spent`.
    fn proof_nodes(&self, depth: u32, spent: u64, budget: &Budget) -> Option<u64> {
        let board = self.root.as_ref().filter(|board| !is_full_width(board))?;
        let is_due =
            self.handicap_table.is_none() && (budget.is_proving() || depth >= MIN_PROVING_DEPTH);
        is_due.then(|| match budget.is_proving() || Solver::can_exhaust(board) {
            true => (INITIAL_PROOF_NODES * PROOF_GROWTH.powi(depth.min(60) as i32)) as u64,
            false => spent / PROVING_DIVISOR,
        })
    }

    /// Runs the solvers on the tree search's `line`. Returns a proven line if they find one, `None`
    /// if they refute the move, and otherwise `line`.
    fn verify_with_solvers(
        &mut self,
        line: Line<Point>,
        moves: &[Point],
        nodes: u64,
        budget: &mut Budget,
    ) -> Option<Line<Point>> {
        let (Some(board), Some(solver)) = (&mut self.root, &mut self.solver) else {
            return Some(line);
        };
        let attack = solver.solve(board, &Points::from_iter(moves.iter().copied()), nodes, budget);
        if let SolverResult::Wins(Win { line: moves, plies }) = attack {
            self.wins
                .push(Line { moves, evaluation: Evaluation::new(Score::win_in(plies), false) });
            return self.wins.last().cloned();
        }
        let chosen = line.moves[0];
        // A side that is far ahead is seldom lost, so the search for a refutation gets fewer nodes.
        let nodes = if line.evaluation.score > Score(weights::LOGIT)
            && !matches!(attack, SolverResult::CannotWin)
        {
            nodes / 4
        } else {
            nodes
        };
        match (
            attack,
            board.after(chosen, |board| {
                solver.solve(board, &board.empties().clone(), nodes, budget)
            }),
        ) {
            (_, SolverResult::Wins(win)) => {
                let evaluation = Evaluation::new(Score::loss_in(win.plies + 1), false);
                self.losses.push(Line { moves: [vec![chosen], win.line].concat(), evaluation });
                None
            }
            (SolverResult::CannotWin, SolverResult::CannotWin) => {
                Some(Line { moves: vec![chosen], evaluation: Evaluation::new(Score::DRAW, true) })
            }
            _ => Some(line),
        }
    }
}

impl search::Engine for Engine {
    type Position = Position;
    type Move = Point;

    const VERSION: u32 = 1;
    const PARAMETERS: &[&[crate::search::Parameter]] = &[tuning::PARAMETERS];

    fn new(table_bytes: usize) -> Self {
        Self::with_weights(EMBEDDED.clone(), table_bytes)
    }

    /// The board's pattern cache affects no result, and `begin` resets the other fields.
    fn clear(&mut self, _table_bytes: usize) {
        self.clear_tables();
    }

    fn helper(&self) -> Option<Self> {
        let alone = Self::with_weights(self.weights.clone(), 0);
        Some(Self { table: self.table.clone(), solver: None, ..alone })
    }

    fn handicap(_root: &Position, level: Level) -> Option<Handicap> {
        level.step(&levels::HANDICAPS)
    }

    fn begin(&mut self, positions: &[Position], misjudgement: Misjudgement) -> Vec<Point> {
        let position = positions.last().expect("a game has at least its start");
        // Hashes don't include the board's size or rule, so another game's entries would be wrong.
        if self.solver.is_some()
            && self.root.as_ref().is_some_and(|root| root.shape() != position.shape())
        {
            self.clear_tables();
            self.root = None;
        }
        self.handicap_table =
            (misjudgement.max_noise != 0).then(|| TranspositionTable::new(HANDICAP_TABLE_BYTES));
        (self.misjudgement, self.history, self.previous_score) =
            (misjudgement, History::new(), Score::DRAW);
        (self.wins, self.losses) = Default::default();

        let board = self.root.get_or_insert_with(|| Board::new(position, self.weights.clone()));
        board.set_up(position);
        self.table.age(board.hash());
        let mut moves = position.legal_moves();
        sort_likeliest_first(board, &mut moves);
        moves
    }

    fn iterate(&mut self, moves: &[Point], depth: u32, budget: &mut Budget) -> Option<Line<Point>> {
        // The moves may have been shuffled, so they are sorted again. After the first iteration,
        // the previous best move stays first.
        let mut open = moves.to_vec();
        sort_likeliest_first(self.root.as_ref()?, &mut open[usize::from(depth > 1)..]);
        let best_of = |lines: &[Line<Point>]| {
            let among = lines.iter().filter(|line| moves.contains(&line.moves[0]));
            among.max_by_key(|line| line.evaluation.score).cloned()
        };
        loop {
            open.retain(|&point| self.losses.iter().all(|loss| loss.moves[0] != point));
            let Some(&first) = open.first() else { return best_of(&self.losses) };
            let before = budget.nodes();
            let Some(line) = self.search_tree(&open, depth, budget) else {
                // An unsearched move is better than one that is known to lose.
                let evaluation = Evaluation::new(Score::estimate(self.previous_score.0), false);
                return (first != moves[0] && depth > 1)
                    .then(|| Line { moves: vec![first], evaluation });
            };
            let score = line.evaluation.score;
            if let Some(proof) = best_of(&self.wins)
                .or_else(|| best_of(&self.losses).filter(|_| score.is_decisive()))
            {
                return Some(if proof.evaluation.score > score { proof } else { line });
            }
            budget.scale_time(if line.moves[0] == moves[0] {
                1.0
            } else {
                BEST_MOVE_CHANGE_TIME_SCALE
            });
            let nodes = self.proof_nodes(depth, budget.nodes() - before, budget);
            let Some(nodes) = nodes.filter(|_| !line.evaluation.proven) else { return Some(line) };
            if let Some(line) = self.verify_with_solvers(line, &open, nodes, budget) {
                return Some(line);
            }
        }
    }
}
