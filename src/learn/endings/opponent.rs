//! The opponent's choice: the longest defence where it is lost, and otherwise the hardest problem.

use super::solver::Solver;
use crate::contract::{Playthrough, Prospect};
use crate::learn::position_key;
use crate::search::Elo;

/// What a problem loses in worth if its position has been on the board before. It is more than any is worth.
const REPEATED: f32 = 1.5;
/// The worth of a move that ends the game, or lets the solver end it.
const NO_PROBLEM: f32 = -2.0;

/// The opponent's move. Returns `None` once the solver is stopped.
pub fn reply(solver: &mut Solver, play: &dyn Playthrough) -> Option<String> {
    let best = solver.best(play)?;
    if best.prospect() != Prospect::Draw {
        return Some(best.id);
    }
    let mut earlier = play.duplicate();
    let mut key_at = |ply| {
        earlier.seek(ply);
        position_key(&*earlier)
    };
    let seen: Vec<_> = (0..play.plies())
        .filter(|&ply| play.turn_at(ply) != play.turn())
        .map(&mut key_at)
        .collect();
    let mut hardest = (f32::NEG_INFINITY, best.id);
    for drawing in solver.all(play)?.into_iter().filter(|it| it.prospect() == Prospect::Draw) {
        let mut next = play.duplicate();
        next.play(&drawing.id).ok()?;
        let is_repeated = seen.contains(&position_key(&*next));
        let worth = danger(solver, &*next, play)? - if is_repeated { REPEATED } else { 0.0 };
        if worth > hardest.0 {
            hardest = (worth, drawing.id);
        }
    }
    Some(hardest.1)
}

/// How likely the solver is to go wrong in `next`, from 0 to 1: the mean of the share of moves that
/// lose and of the chance that people play one of them.
fn danger(solver: &mut Solver, next: &dyn Playthrough, before: &dyn Playthrough) -> Option<f32> {
    if next.outcome().is_some() {
        return Some(NO_PROBLEM);
    }
    if next.turn() == before.turn() {
        return Some(0.0);
    }
    let (losing, holding): (Vec<_>, Vec<_>) =
        solver.all(next)?.into_iter().partition(|it| it.prospect() == Prospect::Loss);
    if holding.iter().any(|it| next.outcome_after(&it.id).is_ok_and(|end| end.is_some())) {
        return Some(NO_PROBLEM);
    }
    if losing.is_empty() {
        return Some(0.0);
    }
    let priors = next.priors(Elo::USUAL);
    let chance = losing.iter().map(|it| priors.chance_of(&it.id)).sum();
    Some(f32::midpoint(chance, losing.len() as f32 / (losing.len() + holding.len()) as f32))
}
