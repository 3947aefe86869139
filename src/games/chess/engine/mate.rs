//! Checks that a mate is the shortest. The main search's reductions may hide a shorter one, so this
//! search tries every move.

use crate::games::chess::{Move, Position};
use crate::rules::Position as _;
use crate::search::{Budget, Score};

/// A full-width search is too slow for longer mates, so their distance is never reported as exact.
const MAX_PLIES: u32 = 7;

/// Whether `score` is a mate, which `best` of the root's `moves` leads to, and can't come sooner.
pub fn is_shortest(
    root: &Position,
    moves: &[Move],
    best: Move,
    score: Score,
    budget: &mut Budget,
) -> bool {
    let sooner = match score.plies_to_end() {
        Some(..=2) => Some(false),
        Some(plies @ ..=MAX_PLIES) if score > Score::DRAW => mates(root, moves, plies - 2, budget),
        Some(plies @ ..=MAX_PLIES) => {
            let next = root.play(best);
            mates(&next, &next.legal_moves(), plies - 3, budget)
        }
        _ => None,
    };
    sooner == Some(false)
}

/// Whether one of `moves` mates within an odd number of `plies`. None if the budget runs out.
fn mates(position: &Position, moves: &[Move], plies: u32, budget: &mut Budget) -> Option<bool> {
    for &mv in moves {
        // Going past the limit would discard the iteration that has found the mate.
        if budget.is_at_node_limit() {
            return None;
        }
        budget.spend()?;
        let next = position.play(mv);
        if next.is_checkmate() || (plies > 1 && has_no_defence(&next, plies - 1, budget)?) {
            return Some(true);
        }
    }
    Some(false)
}

fn has_no_defence(position: &Position, plies: u32, budget: &mut Budget) -> Option<bool> {
    let defences = position.legal_moves();
    for &defence in &defences {
        let next = position.play(defence);
        if !mates(&next, &next.legal_moves(), plies - 1, budget)? {
            return Some(false);
        }
    }
    Some(!defences.is_empty())
}
