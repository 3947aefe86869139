//! The chess engine: a principal variation search over a tapered evaluation.

mod evaluation;
mod ordering;
mod path;
mod quiescence;
mod tapered;
mod tree;

use self::ordering::MoveOrder;
use self::path::Path;
use self::tree::Tree;
use super::{Move, Position, Scope, StartNumber};
use crate::search::{Budget, Engine, Handicap, Level, Line, Misjudgement, TranspositionTable};

/// Levels 1 to 9. One ply deep, the engine sees whether the piece that it moves will be taken, but
/// no threat elsewhere. Level 1's error is too small to hide that it can take back a piece.
const LADDER: [Handicap; 9] = [
    Handicap { depth: 1, nodes: 200, error: 150 },
    Handicap { depth: 2, nodes: 600, error: 200 },
    Handicap { depth: 2, nodes: 1_500, error: 120 },
    Handicap { depth: 3, nodes: 3_000, error: 100 },
    Handicap { depth: 4, nodes: 8_000, error: 75 },
    Handicap { depth: 5, nodes: 20_000, error: 50 },
    Handicap { depth: 7, nodes: 50_000, error: 30 },
    Handicap { depth: 9, nodes: 130_000, error: 15 },
    Handicap { depth: 12, nodes: 400_000, error: 5 },
];

/// Enough for the nodes of the ladder's top step.
const SCRATCH_TABLE_BYTES: usize = 2 << 20;

/// Searches chess and Chess960.
#[derive(Debug)]
pub struct ChessEngine {
    table: TranspositionTable,
    /// Stands in for `table` during a misjudging search, which must neither learn from other
    /// searches nor mislead them.
    scratch_table: Option<TranspositionTable>,
    root: Position,
    path: Path,
    order: MoveOrder,
    misjudgement: Misjudgement,
}

impl Engine for ChessEngine {
    type Position = Position;
    type Move = Move;

    fn new(table_bytes: usize) -> Self {
        Self {
            table: TranspositionTable::new(table_bytes),
            scratch_table: None,
            root: StartNumber::STANDARD.position(),
            path: Path::default(),
            order: MoveOrder::new(),
            misjudgement: Misjudgement::default(),
        }
    }

    fn handicap(_root: &Position, level: Level) -> Option<Handicap> {
        level.step(&LADDER)
    }

    fn begin(&mut self, positions: &[Position], misjudgement: Misjudgement) -> Vec<Move> {
        self.root = *positions.last().expect("a game has at least its start");
        self.path = Path::new(positions);
        self.order = MoveOrder::new();
        self.misjudgement = misjudgement;
        self.scratch_table =
            (misjudgement.error != 0).then(|| TranspositionTable::new(SCRATCH_TABLE_BYTES));

        self.order.list(&self.root, Scope::All, None, 0);
        std::iter::from_fn(|| self.order.next(0)).collect()
    }

    fn iterate(&mut self, moves: &[Move], depth: u32, budget: &mut Budget) -> Option<Line<Move>> {
        let table = self.scratch_table.as_ref().unwrap_or(&self.table);
        Tree::new(table, &mut self.path, &mut self.order, self.misjudgement, budget, depth)
            .search_root(&self.root, moves)
    }
}
