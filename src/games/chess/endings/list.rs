//! Which endings are practised, and how long their wins are at each difficulty.

use crate::contract::{Ending, EndingAim};
use crate::games::chess::{Position, Role};
use crate::language::Message;
use crate::rules::{Position as _, Side};

/// A draw is held after so many moves.
const HELD_MOVES: usize = 15;

/// An ending.
pub struct Kind {
    group: &'static str,
    /// The letters of the solver's pieces and of the opponent's, in the order of [`ORDER`].
    sides: [&'static str; 2],
    /// For a win, the fewest moves to mate of each difficulty, and then one more than the most.
    pub mate_bounds: Option<[u16; 4]>,
}

const ORDER: [Role; 6] =
    [Role::King, Role::Queen, Role::Rook, Role::Bishop, Role::Knight, Role::Pawn];

const fn win(group: &'static str, sides: [&'static str; 2], bounds: [u16; 4]) -> Kind {
    Kind { group, sides, mate_bounds: Some(bounds) }
}

const fn hold(sides: [&'static str; 2]) -> Kind {
    Kind { group: "holding", sides, mate_bounds: None }
}

pub const KINDS: &[Kind] = &[
    win("mates", ["kqr", "k"], [2, 3, 4, 7]),
    win("mates", ["krr", "k"], [2, 4, 6, 8]),
    win("mates", ["kq", "k"], [2, 4, 7, 11]),
    win("mates", ["kr", "k"], [2, 5, 11, 17]),
    win("mates", ["kbb", "k"], [2, 6, 13, 20]),
    win("mates", ["kbn", "k"], [3, 9, 21, 34]),
    win("pawns", ["kp", "k"], [7, 13, 18, 29]),
    win("pawns", ["kpp", "k"], [7, 13, 17, 33]),
    win("pawns", ["kbp", "k"], [7, 12, 16, 32]),
    win("pawns", ["knp", "k"], [7, 12, 16, 28]),
    win("pawns", ["kp", "kp"], [9, 15, 21, 34]),
    win("against-pawn", ["kq", "kp"], [4, 9, 14, 29]),
    win("against-pawn", ["kr", "kp"], [7, 14, 18, 27]),
    win("against-piece", ["kq", "kb"], [3, 7, 12, 18]),
    win("against-piece", ["kq", "kn"], [3, 8, 14, 22]),
    win("against-piece", ["kp", "kn"], [10, 17, 21, 30]),
    win("against-piece", ["kp", "kb"], [9, 15, 19, 30]),
    win("against-piece", ["kq", "kq"], [2, 5, 9, 14]),
    win("against-piece", ["kr", "kr"], [3, 10, 15, 20]),
    win("against-piece", ["kr", "kb"], [4, 13, 18, 30]),
    win("against-piece", ["kr", "kn"], [4, 16, 23, 41]),
    win("against-piece", ["kq", "kr"], [4, 14, 23, 36]),
    hold(["k", "kp"]),
    hold(["k", "kbp"]),
    hold(["kb", "kp"]),
    hold(["kn", "kp"]),
    hold(["kp", "kp"]),
    hold(["kp", "kq"]),
    hold(["kp", "kr"]),
    hold(["kb", "kr"]),
    hold(["kn", "kr"]),
];

pub fn find(id: &str) -> Option<&'static Kind> {
    KINDS.iter().find(|kind| kind.id() == id)
}

impl Kind {
    fn id(&self) -> String {
        let aim = if self.mate_bounds.is_some() { "win" } else { "hold" };
        format!("{aim}-{}", self.sides.join("-"))
    }

    pub fn ending(&self) -> Ending {
        Ending {
            id: self.id(),
            group: Message::new(format!("chess-endings-{}", self.group)),
            title: Message::new(format!("chess-ending-{}", self.sides.join("-"))),
            advice: Message::new(format!("chess-advice-{}", self.id())),
            aim: self.mate_bounds.map_or(EndingAim::Hold(Some(HELD_MOVES)), |_| EndingAim::Win),
        }
    }

    /// The pieces, given the solver's side.
    pub fn pieces(&self, solver: Side) -> impl Iterator<Item = (Side, Role)> {
        [solver, !solver].into_iter().zip(self.sides).flat_map(|(side, letters)| {
            let role = |letter: char| {
                ORDER.into_iter().find(|it| it.letter().eq_ignore_ascii_case(&letter))
            };
            letters.chars().filter_map(role).map(move |role| (side, role))
        })
    }

    /// Whether the side to move has the solver's pieces, and the other side the opponent's.
    pub fn has(&self, position: &Position) -> bool {
        let (board, turn) = (position.board(), position.turn());
        let present = [turn, !turn].into_iter().flat_map(|side| {
            ORDER.into_iter().flat_map(move |role| {
                std::iter::repeat_n((side, role), board.pieces(side, role).count() as usize)
            })
        });
        present.eq(self.pieces(turn)) && position.setup().castling_rooks.is_empty()
    }
}
