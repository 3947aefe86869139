//! One engine for every row game.
//!
//! Each iteration is a tree search that judges by patterns, after which the provers try to show
//! that some move wins, or that the chosen one loses.

pub(super) mod board;
pub(super) mod fours;
mod levels;
mod moves;
mod picker;
mod proof;
pub(super) mod prospect;
mod recogniser;
mod root;
mod tree;
mod tuning;
pub(super) mod weights;

use std::sync::Arc;

use self::board::Board;
use self::fours::Fours;
use self::picker::History;
use self::proof::{Prover, Verdict, Win};
use self::root::sort_likeliest_first;
use self::tree::{Tree, follows_every_move};
use self::weights::{EMBEDDED, Weights};
use super::{Point, Points, Position};
use crate::rules::Position as _;
use crate::search::{
    self, Budget, Evaluation, Handicap, Level, Line, Misjudgement, Score, TranspositionTable,
};

/// Enough for the nodes of the highest handicapped level.
const SCRATCH_TABLE_BYTES: usize = 1 << 18;
/// In play the provers join in from this depth, each time with one part in so many of its nodes.
const FIRST_PROVING_DEPTH: u32 = 6;
const PROVING_SHARE: u64 = 8;
/// Where only a proof will do, or the board can be exhausted, their nodes begin at this and grow
/// by this factor with each iteration.
const FIRST_PROOF_NODES: f64 = 1_000.0;
const PROOF_GROWTH: f64 = 1.5;
/// How much more of the clock a move gets when the last iteration changed it.
const UNSETTLED_TIME: f64 = 1.6;

/// A principal variation search, and the provers.
#[derive(Debug)]
pub struct Engine {
    weights: Arc<Weights>,
    table: Arc<TranspositionTable>,
    /// Stands in for the table during a misjudging search, which must neither learn from other
    /// searches nor mislead them.
    scratch_table: Option<TranspositionTable>,
    history: History,
    /// Helpers have none.
    prover: Option<Prover>,
    root: Option<Board>,
    misjudgement: Misjudgement,
    guess: Score,
    /// The root's moves whose result the provers have found.
    wins: Vec<Line<Point>>,
    losses: Vec<Line<Point>>,
}

impl Engine {
    pub(super) fn with_weights(weights: Arc<Weights>, table_bytes: usize) -> Self {
        Self {
            weights,
            table: Arc::new(TranspositionTable::new(table_bytes / 2)),
            scratch_table: None,
            history: History::new(),
            prover: Some(Prover::new(table_bytes / 2)),
            root: None,
            misjudgement: Misjudgement::default(),
            guess: Score::DRAW,
            wins: Vec::new(),
            losses: Vec::new(),
        }
    }

    fn clear_tables(&mut self) {
        self.table.clear();
        if let Some(prover) = &mut self.prover {
            prover.clear();
        }
    }

    fn grow_tree(
        &mut self,
        moves: &[Point],
        depth: u32,
        budget: &mut Budget,
    ) -> Option<Line<Point>> {
        let mut tree = Tree {
            board: self.root.as_mut()?,
            table: self.scratch_table.as_ref().unwrap_or(&self.table),
            history: &mut self.history,
            fours: Fours::default(),
            misjudgement: self.misjudgement,
            budget,
        };
        let line = tree.root(moves, depth, self.guess)?;
        self.guess = line.evaluation.score;
        Some(line)
    }

    /// How many nodes each proof may take, after a tree search that took `spent`.
    fn proof_nodes(&self, depth: u32, spent: u64, budget: &Budget) -> Option<u64> {
        let board = self.root.as_ref().filter(|board| !follows_every_move(board))?;
        let is_due =
            self.scratch_table.is_none() && (budget.is_proving() || depth >= FIRST_PROVING_DEPTH);
        is_due.then(|| match budget.is_proving() || Prover::can_exhaust(board) {
            true => (FIRST_PROOF_NODES * PROOF_GROWTH.powi(depth.min(60) as i32)) as u64,
            false => spent / PROVING_SHARE,
        })
    }

    /// The tree search's `line` as the provers leave it, or `None` if they refute it.
    fn check(
        &mut self,
        line: Line<Point>,
        moves: &[Point],
        nodes: u64,
        budget: &mut Budget,
    ) -> Option<Line<Point>> {
        let (Some(board), Some(prover)) = (&mut self.root, &mut self.prover) else {
            return Some(line);
        };
        let attack = prover.judge(board, &Points::from_iter(moves.iter().copied()), nodes, budget);
        if let Verdict::Wins(Win { line: moves, plies }) = attack {
            self.wins
                .push(Line { moves, evaluation: Evaluation::new(Score::win_in(plies), false) });
            return self.wins.last().cloned();
        }
        let chosen = line.moves[0];
        // A side that is far ahead is seldom lost.
        let nodes = if line.evaluation.score > Score(weights::LOGIT)
            && !matches!(attack, Verdict::CannotWin)
        {
            nodes / 4
        } else {
            nodes
        };
        match (
            attack,
            board.after(chosen, |board| {
                prover.judge(board, &board.empties().clone(), nodes, budget)
            }),
        ) {
            (_, Verdict::Wins(win)) => {
                let evaluation = Evaluation::new(Score::loss_in(win.plies + 1), false);
                self.losses.push(Line { moves: [vec![chosen], win.line].concat(), evaluation });
                None
            }
            (Verdict::CannotWin, Verdict::CannotWin) => {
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

    fn new(table_bytes: usize) -> Self {
        Self::with_weights(EMBEDDED.clone(), table_bytes)
    }

    /// The board's pattern cache affects no result, and `begin` resets the other fields.
    fn clear(&mut self, _table_bytes: usize) {
        self.clear_tables();
    }

    fn helper(&self) -> Option<Self> {
        let alone = Self::with_weights(self.weights.clone(), 0);
        Some(Self { table: self.table.clone(), prover: None, ..alone })
    }

    fn handicap(_root: &Position, level: Level) -> Option<Handicap> {
        level.step(&levels::LADDER)
    }

    fn begin(&mut self, positions: &[Position], misjudgement: Misjudgement) -> Vec<Point> {
        let position = positions.last().expect("a game has at least its start");
        // What is known of one game's positions is false of another's.
        if self.prover.is_some()
            && self.root.as_ref().is_some_and(|root| root.shape() != position.shape())
        {
            self.clear_tables();
            self.root = None;
        }
        self.scratch_table =
            (misjudgement.error != 0).then(|| TranspositionTable::new(SCRATCH_TABLE_BYTES));
        (self.misjudgement, self.history, self.guess) = (misjudgement, History::new(), Score::DRAW);
        (self.wins, self.losses) = Default::default();

        let board = self.root.get_or_insert_with(|| Board::new(position, self.weights.clone()));
        board.set_up(position);
        self.table.age(board.hash());
        let mut moves = position.legal_moves();
        sort_likeliest_first(board, &mut moves);
        moves
    }

    fn iterate(&mut self, moves: &[Point], depth: u32, budget: &mut Budget) -> Option<Line<Point>> {
        // The moves may have been shuffled, and only a later iteration has a choice to keep first.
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
            let Some(line) = self.grow_tree(&open, depth, budget) else {
                // An unsearched move is better than one that is known to lose.
                let evaluation = Evaluation::new(Score::estimate(self.guess.0), false);
                return (first != moves[0] && depth > 1)
                    .then(|| Line { moves: vec![first], evaluation });
            };
            let score = line.evaluation.score;
            if let Some(proof) = best_of(&self.wins)
                .or_else(|| best_of(&self.losses).filter(|_| score.is_decisive()))
            {
                return Some(if proof.evaluation.score > score { proof } else { line });
            }
            budget.scale_time(if line.moves[0] == moves[0] { 1.0 } else { UNSETTLED_TIME });
            let nodes = self.proof_nodes(depth, budget.nodes() - before, budget);
            let Some(nodes) = nodes.filter(|_| !line.evaluation.proven) else { return Some(line) };
            if let Some(line) = self.check(line, &open, nodes, budget) {
                return Some(line);
            }
        }
    }
}
