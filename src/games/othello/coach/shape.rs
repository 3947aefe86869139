//! The patterns on a board that Othello players have names for.

use crate::contract::Cell;
use crate::games::othello::engine::stable;
use crate::games::othello::rulebook::cell;
use crate::games::othello::{Board, Position, Square, Squares};
use crate::language::Message;
use crate::rules::{Position as _, Side};

/// The fewest discs in a row that make a wall.
const WALL_DISCS: u32 = 4;
pub const X_SQUARES: Squares = Squares(0x0042_0000_0000_4200);
pub const DIAGONALS: [Squares; 2] =
    [Squares(0x8040_2010_0804_0201), Squares(0x0102_0408_1020_4080)];
pub const EDGES: [Edge; 4] = [
    Edge(Squares(0xff)),
    Edge(Squares(0xff << 56)),
    Edge(Squares(0x0101_0101_0101_0101)),
    Edge(Squares(0x8080_8080_8080_8080)),
];

/// The eight squares along one side of the board.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Edge(pub Squares);

impl Edge {
    /// The empty C-square beside `side`'s five discs, if they make this edge unbalanced.
    pub fn unbalanced_gap(self, position: &Position, side: Side) -> Option<Square> {
        let (own, corners) = (position.discs(side) & self.0, self.0 & Squares::CORNERS);
        let gaps = self.0 & !corners & !own;
        let is_unbalanced = (position.discs(!side) & self.0 | own & corners).is_empty()
            && gaps.count() == 1
            && !(gaps & corners.with_neighbours()).is_empty();
        gaps.first().filter(|_| is_unbalanced)
    }
}

/// A straight line of squares by its ends, as in "a1–h8". That holds however the board is turned.
pub fn ends(squares: Squares) -> String {
    let ends = squares.first().into_iter().chain(squares.iter().last());
    ends.map(|square| square.to_string()).collect::<Vec<_>>().join("–")
}

/// Squares as a list for a person.
pub fn names(squares: Squares) -> String {
    squares.iter().map(|square| square.to_string()).collect::<Vec<_>>().join(", ")
}

pub fn cells(squares: Squares) -> impl Iterator<Item = Cell> {
    squares.iter().map(cell)
}

/// A side's name as it stands inside a sentence.
pub fn side_name(side: Side) -> Message {
    Message::new(if side == Side::First { "othello-coach-black" } else { "othello-coach-white" })
}

/// The corner of which `square` is the X-square or a C-square.
pub fn corner_beside(square: Square) -> Option<Square> {
    let square = Squares::from(square);
    (square.with_neighbours() & !square & Squares::CORNERS).first()
}

/// The X-squares whose corners are empty.
pub fn open_x_squares(board: Board) -> Squares {
    X_SQUARES & (board.empties() & Squares::CORNERS).with_neighbours()
}

/// The mover's moves that are not open X-squares, and that offer the other side no further corner.
pub fn safe_moves(board: Board) -> Squares {
    let guarded = Squares::CORNERS & !board.pass().moves();
    (board.moves() & !open_x_squares(board))
        .iter()
        .filter(|&square| (board.place(square).moves() & guarded).is_empty())
        .fold(Squares::NONE, |safe, square| safe | square.into())
}

/// The board as if `side` were to move.
pub fn seen_by(position: &Position, side: Side) -> Board {
    if position.turn() == side { position.board() } else { position.board().pass() }
}

/// The discs that touch an empty square.
pub fn frontier(board: Board) -> Squares {
    board.empties().with_neighbours() & !board.empties()
}

/// The discs that a move flips and leaves on the frontier.
pub fn frontier_flips(board: Board, square: Square) -> Squares {
    board.flips(square) & frontier(board.place(square))
}

/// The safe moves that a move opens for the other side.
pub fn opened_moves(board: Board, square: Square) -> Squares {
    safe_moves(board.place(square)) & !safe_moves(board.pass())
}

/// Whether a move is a safe one along an edge that opens no safe move for the other side.
pub fn gains_tempo(board: Board, square: Square) -> bool {
    EDGES.iter().any(|edge| (edge.0 & !Squares::CORNERS).contains(square))
        && safe_moves(board).contains(square)
        && opened_moves(board, square).is_empty()
}

/// Discs of `side` that can never be flipped. There may be more.
pub fn stable_discs(position: &Position, side: Side) -> Squares {
    stable(position.discs(side), position.board().empties())
}

/// The edge on which a move lands between two of the other side's discs, and leaves them there.
pub fn wedged_edge(board: Board, square: Square) -> Option<Edge> {
    let around = Squares::from(square).with_orthogonal_neighbours() & board.place(square).own();
    EDGES.into_iter().find(|edge| edge.0.contains(square) && (edge.0 & around).count() == 2)
}

/// Whether `side` has every disc on a long diagonal, with one on an X-square whose corner is empty.
pub fn controls(position: &Position, side: Side, diagonal: Squares) -> bool {
    (position.discs(!side) & diagonal).is_empty()
        && !(position.discs(side) & diagonal & open_x_squares(position.board())).is_empty()
}

/// The walls of `side`: rows of its discs that all face empty squares in the same direction.
pub fn walls(position: &Position, side: Side) -> Vec<Squares> {
    let (discs, empties) = (position.discs(side).0, position.board().empties().0);
    let [top, _, left, right] = EDGES.map(|edge| edge.0.0);
    let rows = (0..8).flat_map(|row| [empties << 8, empties >> 8].map(|it| it & top << (8 * row)));
    let beside = [empties << 1 & !left, empties >> 1 & !right];
    let columns = (0..8).flat_map(|column| beside.map(|it| it & left << column));
    rows.chain(columns)
        .flat_map(|exposed| groups(Squares(exposed & discs)))
        .filter(|wall| wall.count() >= WALL_DISCS)
        .collect()
}

/// Splits squares into groups that don't touch. The groups of empty squares are the regions.
pub fn groups(mut squares: Squares) -> impl Iterator<Item = Squares> {
    std::iter::from_fn(move || {
        let mut group = Squares::from(squares.first()?);
        while group.with_neighbours() & squares != group {
            group = group.with_neighbours() & squares;
        }
        squares = squares & !group;
        Some(group)
    })
}

/// A disc of the mover's that closes one of the lines that a move flips, with a disc of `through` in it.
pub fn anchor(board: Board, square: Square, through: Squares) -> Option<Square> {
    let reaches = |disc: Square| {
        let flips = Board::new(disc.into(), board.opposing()).flips(square);
        !(flips & through).is_empty()
    };
    board.own().iter().find(|&disc| reaches(disc))
}
