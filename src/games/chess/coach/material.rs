//! What a line wins or loses, by the values that players count in.

use super::Replay;
use crate::games::chess::{Move, Portable, Position, Role};
use crate::rules::{Position as _, Side};

/// Moves beyond this ply are too unreliable, and too many for a player to learn from.
const MAX_PLIES: usize = 12;

pub fn value(role: Role) -> i32 {
    [1, 3, 3, 5, 9, 100][role.index()]
}

/// A lasting change in the balance of material.
#[derive(Clone, Copy, Debug)]
pub struct Swing {
    /// For the side that begins the line.
    pub pawns: i32,
    /// After how many plies it stands, with the exchanges over.
    pub plies: usize,
}

impl Swing {
    pub fn of(line: &Replay) -> Option<Self> {
        let (side, start) = (line.positions[0].turn(), &line.positions[0]);
        let quiet = (1..=line.moves.len().min(MAX_PLIES)).filter(|&plies| is_quiet(line, plies));
        let swings: Vec<_> = quiet
            .map(|plies| Self {
                pawns: balance(&line.positions[plies], side) - balance(start, side),
                plies,
            })
            .collect();
        let last = swings.last().filter(|last| last.pawns != 0)?;
        let lasting =
            swings.iter().rev().take_while(|swing| swing.pawns.signum() == last.pawns.signum());
        // Choose the earliest swing that no later move partly reverses.
        let mut least = i32::MAX;
        let is_least = |swing: &&Self| {
            least = least.min(swing.pawns.abs());
            swing.pawns.abs() == least && 2 * least >= last.pawns.abs()
        };
        lasting.filter(is_least).last().copied()
    }
}

fn balance(position: &Position, side: Side) -> i32 {
    let pieces = position.board().iter().map(|(_, piece)| piece);
    pieces.map(|piece| value(piece.role()) * if piece.side() == side { 1 } else { -1 }).sum()
}

/// Whether no exchange is under way after `plies` plies of the line.
fn is_quiet(line: &Replay, plies: usize) -> bool {
    let position = &line.positions[plies];
    let gains = |mv: Move| position.victim(mv).is_some() || mv.promotion().is_some();
    match line.moves.get(plies) {
        Some(&next) => !gains(next),
        None => !position
            .legal_moves()
            .into_iter()
            .any(|mv| gains(mv) && position.see_at_least(Portable, mv, 1)),
    }
}
