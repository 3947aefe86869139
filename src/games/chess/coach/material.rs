//! What a line wins or loses, by the values that players count in.

use super::Replay;
use super::proof::Prover;
use crate::contract::Reason;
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
    /// Whether the engine expects more than `pawns`, which is all that is proved.
    pub is_lower_bound: bool,
}

impl Swing {
    /// What the line shows, whether or not it is forced.
    pub fn shown(line: &Replay) -> Option<Self> {
        let steps = Self::steps(line);
        let last = steps.last()?.pawns.abs();
        steps.into_iter().find(|step| 2 * step.pawns.abs() >= last)
    }

    /// The part of this swing that no defence avoids.
    pub fn forced(self, line: &Replay) -> Option<Self> {
        let (side, steps) = (line.positions[0].turn(), Self::steps(line));
        let mut prover = Prover::new(line, if self.pawns > 0 { side } else { !side });
        let prove = |pawns: i32| {
            let step = steps.iter().find(|step| step.pawns.abs() >= pawns)?;
            prover.wins(pawns, step.plies).then_some(Self {
                pawns: pawns * self.pawns.signum(),
                plies: step.plies,
                is_lower_bound: pawns < self.pawns.abs(),
            })
        };
        (1..=self.pawns.abs()).map_while(prove).last()
    }

    /// The swings that no later move partly reverses, from the earliest and smallest.
    fn steps(line: &Replay) -> Vec<Self> {
        let mut steps: Vec<Self> = Vec::new();
        for (plies, pawns) in quiet_balances(line) {
            steps.retain(|step| {
                step.pawns.signum() == pawns.signum() && step.pawns.abs() <= pawns.abs()
            });
            if pawns != 0 {
                steps.push(Self { pawns, plies, is_lower_bound: false });
            }
        }
        steps
    }

    /// A reason that states this amount, with the moves that show it.
    pub fn reason(self, kind: &'static str, line: &Replay) -> Reason<Move> {
        Reason::new(kind, &line.moves[..self.plies])
            .with("count", self.pawns.abs())
            .with("bound", if self.is_lower_bound { "lower" } else { "exact" })
    }
}

/// Whether the side that begins a line can be held to a gain of `pawns`, whatever it plays later.
pub fn is_held_to(line: &Replay, pawns: i32) -> bool {
    let held = quiet_balances(line).rev().take_while(|&(_, gained)| gained <= pawns);
    let mut prover = Prover::new(line, !line.positions[0].turn());
    held.last().is_some_and(|(plies, _)| prover.wins(-pawns, plies))
}

/// The numbers of plies after which no exchange is under way, each with the gain so far of the side
/// that begins the line.
fn quiet_balances(line: &Replay) -> impl DoubleEndedIterator<Item = (usize, i32)> {
    let lead = |plies: usize| balance(&line.positions[plies], line.positions[0].turn());
    let quiet = (1..=line.moves.len().min(MAX_PLIES)).filter(|&plies| is_quiet(line, plies));
    quiet.map(move |plies| (plies, lead(plies) - lead(0)))
}

/// How far `side` is ahead.
pub fn balance(position: &Position, side: Side) -> i32 {
    let count = |side, role| position.board().pieces(side, role).count().cast_signed();
    Role::ALL.into_iter().map(|role| value(role) * (count(side, role) - count(!side, role))).sum()
}

/// What a move wins by its capture and promotion, before any recapture.
pub fn gain(position: &Position, mv: Move) -> i32 {
    position.victim(mv).map_or(0, |victim| value(victim.role()))
        + mv.promotion().map_or(0, |role| value(role) - value(Role::Pawn))
}

/// Whether no exchange is under way after `plies` plies of the line.
fn is_quiet(line: &Replay, plies: usize) -> bool {
    let position = &line.positions[plies];
    let gains_at = |ply| line.moves.get(ply).is_some_and(|&mv| gain(&line.positions[ply], mv) > 0);
    match line.moves.get(plies) {
        // A check may only put off the next capture, as in a fork.
        Some(_) if position.is_check() && gains_at(plies + 1) => false,
        Some(_) => !gains_at(plies),
        None => !position
            .legal_moves()
            .into_iter()
            .any(|mv| gain(position, mv) > 0 && position.see_at_least(Portable, mv, 1)),
    }
}
