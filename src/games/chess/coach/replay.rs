//! A line of play with its positions, which every detector reads.

use std::ops::Range;

use super::material::value;
use crate::contract::Turn;
use crate::games::chess::{Move, Position, Role, Square};
use crate::rules::{Position as _, Side};

/// A line, and the position before each of its moves and after the last.
pub struct Replay<'a> {
    pub moves: &'a [Move],
    pub positions: Vec<Position>,
    /// The position before the line, and the move that was made there.
    pub last: Option<(Position, Move)>,
}

impl<'a> Replay<'a> {
    pub fn new(turn: Turn<Position>, moves: &'a [Move]) -> Self {
        let mut positions = vec![*turn.position];
        for (ply, &mv) in moves.iter().enumerate() {
            positions.push(positions[ply].play(mv));
        }
        Self { moves, positions, last: turn.last.map(|(position, mv)| (*position, mv)) }
    }

    /// The same line, from the opponent's reply on.
    pub fn replies(&self) -> Self {
        Self {
            moves: &self.moves[1..],
            positions: self.positions[1..].to_vec(),
            last: Some((self.positions[0], self.moves[0])),
        }
    }

    /// The same line, cut off after at most so many plies.
    pub fn cut(&self, plies: usize) -> Self {
        let plies = plies.min(self.moves.len());
        Self {
            moves: &self.moves[..plies],
            positions: self.positions[..=plies].to_vec(),
            last: self.last,
        }
    }

    /// The side that begins the line.
    pub fn side(&self) -> Side {
        self.positions[0].turn()
    }

    pub fn san(&self, ply: usize) -> String {
        self.positions[ply].san(self.moves[ply])
    }

    /// Some of its moves, as a player writes them.
    pub fn text(&self, plies: Range<usize>) -> String {
        Vec::from_iter(plies.map(|ply| self.san(ply))).join(" ")
    }

    /// The moves of the side that begins the line.
    pub fn steps(&self) -> impl Iterator<Item = Step<'_>> {
        (0..self.moves.len()).step_by(2).map(|ply| Step {
            line: self,
            ply,
            mv: self.moves[ply],
            side: self.side(),
            before: &self.positions[ply],
            after: &self.positions[ply + 1],
        })
    }
}

/// One move in a line.
#[derive(Clone, Copy)]
pub struct Step<'a> {
    pub line: &'a Replay<'a>,
    pub ply: usize,
    pub mv: Move,
    pub side: Side,
    pub before: &'a Position,
    pub after: &'a Position,
}

impl<'a> Step<'a> {
    pub fn role(&self) -> Role {
        self.before.mover(self.mv).role()
    }

    pub fn captured(&self) -> Option<Role> {
        self.before.victim(self.mv).map(|piece| piece.role())
    }

    /// The opponent's answer.
    pub fn answer(&self) -> Option<Move> {
        self.line.moves.get(self.ply + 1).copied()
    }

    /// The same side's next move.
    pub fn next(&self) -> Option<Step<'a>> {
        self.line.steps().nth(self.ply / 2 + 1)
    }

    /// The square on which the opponent has just captured, and what was taken there.
    pub fn last_capture(&self) -> Option<(Square, Role)> {
        let (position, mv) = match self.ply {
            0 => self.line.last?,
            ply => (self.line.positions[ply - 1], self.line.moves[ply - 1]),
        };
        Some((mv.to(), position.victim(mv)?.role()))
    }

    /// Whether the answer takes the piece that moved.
    pub fn is_taken(&self) -> bool {
        self.answer().is_some_and(|answer| answer.capture_square() == Some(self.mv.to()))
    }

    /// Whether the answer takes the piece that moved with a dearer one, which is then lost.
    pub fn is_paid_for(&self) -> bool {
        let is_dearer = |it: Move| value(self.after.mover(it).role()) > value(self.role());
        self.is_taken() && self.answer().is_some_and(|it| is_dearer(it) && self.falls(it.from()))
    }

    /// Whether the piece that stands on `square` after this move is taken within two more moves of
    /// this side, wherever it goes.
    pub fn falls(&self, mut square: Square) -> bool {
        self.line.moves[self.ply + 1..].iter().take(4).any(|mv| {
            let is_taken = mv.capture_square() == Some(square);
            if mv.from() == square {
                square = mv.to();
            }
            is_taken
        })
    }
}
