//! The Othello engine. Its scores are hundredths of a disc of the final margin.

mod endgame;
mod evaluation;
mod ordering;
mod tree;

use self::ordering::Candidates;
use self::tree::Tree;
use super::{Move, Position};
use crate::rules::Position as _;
use crate::search::{
    self, Budget, Evaluation, Handicap, Level, Line, Misjudgement, TranspositionTable,
};

/// Levels 1 to 9. A corner is worth about 600, so the lowest levels often give one away.
const LADDER: [Handicap; 9] = [
    Handicap { depth: 1, nodes: 100, error: 3_000 },
    Handicap { depth: 1, nodes: 100, error: 1_200 },
    Handicap { depth: 2, nodes: 400, error: 900 },
    Handicap { depth: 2, nodes: 400, error: 500 },
    Handicap { depth: 3, nodes: 2_000, error: 400 },
    Handicap { depth: 4, nodes: 6_000, error: 280 },
    Handicap { depth: 5, nodes: 20_000, error: 180 },
    Handicap { depth: 6, nodes: 70_000, error: 100 },
    Handicap { depth: 8, nodes: 300_000, error: 40 },
];

/// Enough for the nodes of the highest handicapped level.
const SCRATCH_TABLE_BYTES: usize = 1 << 20;

/// From this iteration on, an end that is near is searched for at once.
const FIRST_LEAPING_DEPTH: u32 = 9;
/// How much nearer the end must be than that: solving costs about as much as a search that stops
/// this many plies short and has to evaluate.
const LEAP: u32 = 8;

/// A principal variation search that becomes exact once it reaches the end of the game.
#[derive(Debug)]
pub struct Engine {
    table: TranspositionTable,
    /// Stands in for the table during a misjudging search, which must neither learn from other
    /// searches nor mislead them.
    scratch_table: Option<TranspositionTable>,
    root: Position,
    misjudgement: Misjudgement,
}

impl search::Engine for Engine {
    type Position = Position;
    type Move = Move;

    fn new(table_bytes: usize) -> Self {
        Self {
            table: TranspositionTable::new(table_bytes),
            scratch_table: None,
            root: Position::start(),
            misjudgement: Misjudgement::default(),
        }
    }

    fn handicap(_root: &Position, level: Level) -> Option<Handicap> {
        level.step(&LADDER)
    }

    fn begin(&mut self, positions: &[Position], misjudgement: Misjudgement) -> Vec<Move> {
        self.root = *positions.last().expect("a game has at least its start");
        self.misjudgement = misjudgement;
        self.scratch_table =
            (misjudgement.error != 0).then(|| TranspositionTable::new(SCRATCH_TABLE_BYTES));

        let board = self.root.board();
        self.table.age(positions.len() as u64 ^ board.empties().0);
        let placements = Candidates::by_evaluation(board, board.moves(), None);
        placements.map(Move::Place).chain(self.root.forced_pass()).collect()
    }

    fn iterate(&mut self, moves: &[Move], depth: u32, budget: &mut Budget) -> Option<Line<Move>> {
        let empties = self.root.board().empties().count();
        let reach = if depth >= FIRST_LEAPING_DEPTH { depth + LEAP } else { depth };
        let solves = reach >= empties;

        let table = self.scratch_table.as_ref().unwrap_or(&self.table);
        let mut tree = Tree { table, misjudgement: self.misjudgement, budget };
        let (moves, score) = tree.root(self.root, moves, if solves { empties } else { depth })?;

        let exact = (solves || evaluation::is_wipeout(score)) && !budget.is_exhausted();
        Some(Line { moves, evaluation: Evaluation { score, exact } })
    }
}
