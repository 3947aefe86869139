//! One engine for every row game.
//!
//! It thinks in windows: the stretches of the board, each as long as a winning row, that a side
//! could still fill. On a large board it follows only the likeliest moves, but it calls a game won
//! or lost only once every defence has been refuted. The win is then certain, and its distance is
//! the shortest among the moves followed.

mod board;
mod prospects;
mod threats;
mod tree;
mod windows;

use std::cmp::Reverse;

use self::board::Board;
use self::tree::Tree;
use super::{Point, Position};
use crate::rules::Position as _;
use crate::search::{
    self, Budget, Evaluation, Handicap, Level, Line, Misjudgement, Score, TranspositionTable,
};

/// Levels 1 to 9. An open three is worth about 300, so the lowest levels often overlook one.
const LADDER: [Handicap; 9] = [
    Handicap::new(1, 200, 900),
    Handicap::new(1, 200, 350),
    Handicap::new(1, 200, 150),
    Handicap::new(2, 1_000, 300),
    Handicap::new(2, 2_000, 120),
    Handicap::new(3, 6_000, 90),
    Handicap::new(4, 20_000, 60),
    Handicap::new(5, 60_000, 35),
    Handicap::new(7, 200_000, 15),
];

/// Enough for the nodes of the highest handicapped level.
const SCRATCH_TABLE_BYTES: usize = 1 << 20;

/// How many moves the root of a large board follows.
const ROOT_WIDTH: usize = 20;
/// The same on an empty board: the centre and its nearest neighbours.
const OPENING_WIDTH: usize = 5;

/// A principal variation search that follows threats beyond its depth.
#[derive(Debug)]
pub struct Engine {
    table: TranspositionTable,
    /// Stands in for the table during a misjudging search, which must neither learn from other
    /// searches nor mislead them.
    scratch_table: Option<TranspositionTable>,
    root: Option<Board>,
    misjudgement: Misjudgement,
}

impl search::Engine for Engine {
    type Position = Position;
    type Move = Point;

    fn new(table_bytes: usize) -> Self {
        Self {
            table: TranspositionTable::new(table_bytes),
            scratch_table: None,
            root: None,
            misjudgement: Misjudgement::default(),
        }
    }

    fn handicap(_root: &Position, level: Level) -> Option<Handicap> {
        level.step(&LADDER)
    }

    fn begin(&mut self, positions: &[Position], misjudgement: Misjudgement) -> Vec<Point> {
        let position = positions.last().expect("a game has at least its start");
        self.misjudgement = misjudgement;
        self.scratch_table =
            (misjudgement.error != 0).then(|| TranspositionTable::new(SCRATCH_TABLE_BYTES));

        let mut moves = position.legal_moves();
        self.table.age(moves.len() as u64);
        sort_likeliest_first(self.root.insert(Board::new(position)), &mut moves);
        moves
    }

    fn iterate(&mut self, moves: &[Point], depth: u32, budget: &mut Budget) -> Option<Line<Point>> {
        let board = self.root.as_mut()?;
        // The moves may have been shuffled, and only a later iteration has a choice to keep first.
        let mut moves = moves.to_vec();
        sort_likeliest_first(board, &mut moves[usize::from(depth > 1)..]);
        let width = if board.is_empty() { OPENING_WIDTH } else { ROOT_WIDTH };

        let table = self.scratch_table.as_ref().unwrap_or(&self.table);
        let mut tree = Tree::new(board, table, self.misjudgement, budget, depth);
        let (moves, score) = tree.root(&moves, width)?;

        let exact = is_settled(board, score, depth) && !budget.is_exhausted();
        Some(Line { moves, evaluation: Evaluation::new(score, exact) })
    }
}

/// Equal moves keep their order, which is how a seed varies the play.
fn sort_likeliest_first(board: &Board, moves: &mut [Point]) {
    moves.sort_by_cached_key(|&point| {
        let is_urgent = |side| board.winning_points(side).contains(point);
        let likelihood = (is_urgent(board.turn()), is_urgent(!board.turn()), board.appeal(point));
        (Reverse(likelihood), board.shape().remoteness(point))
    });
}

/// Whether no deeper iteration could change the `score` that a whole one found.
fn is_settled(board: &Board, score: Score, depth: u32) -> bool {
    let saw_everything = tree::follows_every_move(board) && depth >= board.empty_count();
    // A win that was found by following threats may yet give way to a quicker one, which would
    // be at least two plies shorter.
    let is_quickest = score.plies_to_end().is_some_and(|plies| plies <= depth + 2);
    saw_everything || is_quickest || board.is_dead()
}
