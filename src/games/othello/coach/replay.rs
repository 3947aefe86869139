//! A line played out, and what happens in it.

use super::shape::{self, Edge};
use crate::games::othello::{Board, Move, Position, Square, Squares};
use crate::rules::{Position as _, Side};

/// A line that begins by placing a disc. Its plies are counted from 0.
pub struct Replay<'a> {
    pub moves: &'a [Move],
    /// The first move.
    pub square: Square,
    /// Who makes it.
    pub side: Side,
    positions: Vec<Position>,
}

impl<'a> Replay<'a> {
    pub fn new(start: &Position, moves: &'a [Move]) -> Option<Self> {
        let Move::Place(square) = *moves.first()? else { return None };
        let mut positions = vec![*start];
        for (ply, &mv) in moves.iter().enumerate() {
            positions.push(positions[ply].play(mv));
        }
        Some(Self { moves, square, side: start.turn(), positions })
    }

    /// The rest of the line, from the reply on.
    pub fn reply(&self) -> Option<Self> {
        Self::new(self.after(1), &self.moves[1..])
    }

    /// The position after so many plies, or at the end of a shorter line.
    pub fn after(&self, plies: usize) -> &Position {
        &self.positions[plies.min(self.moves.len())]
    }

    pub fn board(&self, plies: usize) -> Board {
        self.after(plies).board()
    }

    /// The first mover's final margin, if the line ends the game.
    pub fn margin(&self) -> Option<i32> {
        let score = self.positions.last()?.final_score()?;
        Some(score[self.side].cast_signed() - score[!self.side].cast_signed())
    }

    /// How many plies the line tells of. One that ends the game leaves nothing untold.
    pub fn reach(&self) -> usize {
        if self.margin().is_some() { usize::MAX } else { self.moves.len() }
    }

    /// The plies of `side`, and their moves, among the first `plies`.
    fn turns(&self, side: Side, plies: usize) -> impl Iterator<Item = (usize, Move)> {
        let all = self.moves.iter().copied().enumerate().take(plies);
        all.skip(usize::from(side != self.side)).step_by(2)
    }

    /// Where `side` places discs among the first `plies`.
    pub fn placements(&self, side: Side, plies: usize) -> impl Iterator<Item = (usize, Square)> {
        self.turns(side, plies).filter_map(|(ply, mv)| match mv {
            Move::Place(square) => Some((ply, square)),
            Move::Pass => None,
        })
    }

    /// The first of the first `plies` at which `side` plays on one of `squares`.
    pub fn takes(&self, side: Side, squares: Squares, plies: usize) -> Option<(usize, Square)> {
        self.placements(side, plies).find(|&(_, square)| squares.contains(square))
    }

    /// The first of the first `plies` at which `side` has to pass.
    pub fn pass(&self, side: Side, plies: usize) -> Option<usize> {
        self.turns(side, plies).find(|&(_, mv)| mv == Move::Pass).map(|(ply, _)| ply)
    }

    /// The first wedge that `side` makes among the first `plies`.
    pub fn wedge(&self, side: Side, plies: usize) -> Option<(usize, Square, Edge)> {
        self.placements(side, plies).find_map(|(ply, square)| {
            Some((ply, square, shape::wedged_edge(self.board(ply), square)?))
        })
    }

    /// Who makes the last move on `squares`, and at which ply, if the line shows it.
    pub fn last_move(&self, squares: Squares) -> Option<(Side, usize)> {
        let is_known =
            self.margin().is_some() || (self.board(usize::MAX).empties() & squares).is_empty();
        let is_there = |mv: &Move| matches!(mv, Move::Place(square) if squares.contains(*square));
        let ply = self.moves.iter().rposition(is_there).filter(|_| is_known)?;
        Some((self.after(ply).turn(), ply))
    }

    /// How much more of something the first mover has than the other side, after so many plies.
    pub fn lead(&self, plies: usize, of: impl Fn(&Position, Side) -> Squares) -> i32 {
        let count = |side| of(self.after(plies), side).count().cast_signed();
        count(self.side) - count(!self.side)
    }

    /// The first mover's lead in corners after so many plies.
    pub fn corner_lead(&self, plies: usize) -> i32 {
        self.lead(plies, |position, side| position.discs(side) & Squares::CORNERS)
    }

    /// The first `plies` as a transcript, which leaves passes out.
    pub fn text(&self, plies: usize) -> String {
        let placed = self.moves.iter().take(plies).filter(|&&mv| mv != Move::Pass);
        placed.map(Move::to_string).collect::<Vec<_>>().join(" ")
    }
}
