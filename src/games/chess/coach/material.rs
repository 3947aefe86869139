//! What a line wins or loses, by the values that players count in.

use super::proof::Prover;
use super::replay::Replay;
use crate::games::chess::{Move, Portable, Position, Role};
use crate::language::Message;
use crate::rules::{Position as _, Side};

/// Moves beyond this ply are too unreliable, and too many for a player to learn from.
pub const MAX_PLIES: usize = 12;
/// Material that changes hands within this many plies is worth telling, even if it is given back.
pub const SHORT_PLIES: usize = 5;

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
    /// What the first `horizon` plies of the line show, whether or not it is forced.
    pub fn shown(line: &Replay, horizon: usize) -> Option<Self> {
        let steps = Self::steps(line, horizon);
        let last = steps.last()?.pawns.abs();
        steps.into_iter().find(|step| 2 * step.pawns.abs() >= last)
    }

    fn winner(self, line: &Replay) -> Side {
        if self.pawns > 0 { line.side() } else { !line.side() }
    }

    /// Whether such a piece is among what is won, once even trades are left out.
    pub fn includes(self, line: &Replay, role: Role) -> bool {
        let [won, _] = spoils(&line.positions[0], &line.positions[self.plies], self.winner(line));
        won.iter().any(|&(it, _)| it == role)
    }

    /// A sentence on what is won, if no defence avoids that.
    pub fn proved_outcome(self, line: &Replay) -> Option<Message> {
        let winner = self.winner(line);
        // The defender's next try in the line may be a counterattack, so the proof goes past it.
        let plies = (self.plies + 2).min(line.moves.len());
        if !Prover::new(line, winner).wins(self.pawns.abs(), plies) {
            return None;
        }
        let [won, given] = spoils(&line.positions[0], &line.positions[self.plies], winner);
        // A new queen is not one that was taken.
        let has_promotion = line.moves[..self.plies].iter().any(|mv| mv.promotion().is_some());
        let outcome = match (listed(&won).filter(|_| !has_promotion), listed(&given)) {
            (Some(won), _) if given.is_empty() => Message::new("chess-wins").with("won", won),
            (Some(won), Some(given)) => {
                Message::new("chess-wins-for").with("won", won).with("given", given)
            }
            _ => Message::new("chess-wins").with("won", Message::new("chess-some-material")),
        };
        Some(outcome.with("who", if self.pawns > 0 { "mover" } else { "opponent" }))
    }

    /// The swings that no later move partly reverses, from the earliest and smallest.
    fn steps(line: &Replay, horizon: usize) -> Vec<Self> {
        let mut steps: Vec<Self> = Vec::new();
        for (plies, pawns) in quiet_balances(line, horizon) {
            steps.retain(|step| {
                step.pawns.signum() == pawns.signum() && step.pawns.abs() <= pawns.abs()
            });
            if pawns != 0 {
                steps.push(Self { pawns, plies });
            }
        }
        steps
    }
}

/// What `side` has won and what it has given between two positions, with even trades left out.
fn spoils(start: &Position, end: &Position, side: Side) -> [Vec<(Role, i32)>; 2] {
    let lead = |position: &Position, role| {
        let count = |side| position.board().pieces(side, role).count().cast_signed();
        count(side) - count(!side)
    };
    let mut net = Role::ALL.map(|role| lead(end, role) - lead(start, role));
    let (knights, bishops) = (Role::Knight.index(), Role::Bishop.index());
    while net[knights] * net[bishops] < 0 {
        net[knights] -= net[knights].signum();
        net[bishops] -= net[bishops].signum();
    }
    [1, -1].map(|sign| {
        let counts = Role::ALL.into_iter().rev().map(|role| (role, sign * net[role.index()]));
        counts.filter(|&(_, count)| count > 0).collect()
    })
}

/// Up to two kinds of piece in words. More than that is no help to a reader.
fn listed(pieces: &[(Role, i32)]) -> Option<Message> {
    let one = |&(role, count): &(Role, i32)| {
        (count == 1 || role == Role::Pawn)
            .then(|| Message::new(format!("chess-some-{}", role.name())).with("count", count))
    };
    match pieces {
        [only] => one(only),
        [first, second] => {
            Some(Message::new("chess-both").with("first", one(first)?).with("second", one(second)?))
        }
        _ => None,
    }
}

/// The numbers of plies after which no exchange is under way, each with the gain so far of the side
/// that begins the line.
fn quiet_balances(line: &Replay, horizon: usize) -> impl Iterator<Item = (usize, i32)> {
    let lead = |plies: usize| balance(&line.positions[plies], line.positions[0].turn());
    let quiet = (1..=line.moves.len().min(horizon)).filter(|&plies| is_quiet(line, plies));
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
