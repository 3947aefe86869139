use std::cmp::Ordering;

use super::flipping::with_best_flipper;
use super::{Board, Square, Squares, perft};
use crate::rules::{self, BySide, Outcome, Side};

/// What a side does on its turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// Places a disc.
    Place(Square),
    /// Legal only when no disc can be placed, and the other side can go on.
    Pass,
}

/// The discs and the side to move. Black is [`Side::First`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    board: Board,
    turn: Side,
}

impl Position {
    /// Black on e4 and d5, White on d4 and e5, and Black to move.
    pub fn start() -> Self {
        let black = Squares(0x0000_0008_1000_0000);
        let white = Squares(0x0000_0010_0800_0000);
        Self::new(BySide { first: black, second: white }, Side::First)
    }

    /// Any arrangement of discs can be played from.
    pub fn new(discs: BySide<Squares>, turn: Side) -> Self {
        Self { board: Board::new(discs[turn], discs[!turn]), turn }
    }

    /// The discs as the side to move sees them.
    pub const fn board(self) -> Board {
        self.board
    }

    /// A side's discs.
    pub fn discs(self, side: Side) -> Squares {
        if side == self.turn { self.board.own() } else { self.board.opposing() }
    }

    /// Whose disc lies on `square`.
    pub fn owner(self, square: Square) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.discs(side).contains(square))
    }

    /// The discs that the side to move would flip from `square`: none if it may not play there.
    pub fn flips(self, square: Square) -> Squares {
        if self.board.empties().contains(square) { self.board.flips(square) } else { Squares::NONE }
    }

    /// The tournament score of a finished game, which always adds up to 64.
    pub fn final_score(self) -> Option<BySide<u32>> {
        let margin = self.board.is_over().then(|| self.board.final_margin())?;
        Some(BySide::from_fn(|side| {
            let lead = if side == self.turn { margin } else { -margin };
            (Square::COUNT as u32).saturating_add_signed(lead) / 2
        }))
    }
}

impl rules::Position for Position {
    type Move = Move;

    fn turn(&self) -> Side {
        self.turn
    }

    #[inline]
    fn for_each_move(&self, mut visit: impl FnMut(Move)) {
        let squares = self.board.moves();
        if squares.is_empty() {
            self.forced_pass().into_iter().for_each(visit);
        } else {
            squares.iter().for_each(|square| visit(Move::Place(square)));
        }
    }

    #[inline]
    fn play(&self, mv: Move) -> Self {
        Self { board: self.board.play(mv), turn: !self.turn }
    }

    fn outcome<'a>(&self, _earlier: impl DoubleEndedIterator<Item = &'a Self>) -> Option<Outcome> {
        const REASON: &str = "no_moves";
        let score = self.final_score()?;
        Some(match score.first.cmp(&score.second) {
            Ordering::Greater => Outcome::win(Side::First, REASON),
            Ordering::Less => Outcome::win(Side::Second, REASON),
            Ordering::Equal => Outcome::draw(REASON),
        })
    }

    fn perft(&self, depth: u32) -> u64 {
        with_best_flipper!(|flipper| perft::leaves(flipper, self.board, depth))
    }

    fn forced_pass(&self) -> Option<Move> {
        let is_stuck = self.board.moves().is_empty();
        (is_stuck && !self.board.pass().moves().is_empty()).then_some(Move::Pass)
    }

    #[inline]
    fn count_moves(&self) -> u64 {
        match self.board.moves().count() {
            0 => self.forced_pass().is_some().into(),
            count => count.into(),
        }
    }
}
