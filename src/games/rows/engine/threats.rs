//! Wins by unbroken threats, which in gomoku are fours. Each leaves a single reply, so they can be
//! followed far at little cost.

use super::board::Board;
use crate::games::rows::Point;
use crate::search::Budget;

/// What a search for threats has found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Attack {
    /// The mover completes a row after this many plies, whatever the opponent does.
    WinsIn(u32),
    /// Nothing was proven.
    Fails,
}

/// Looks for a win by at most `threats` threats, each in line with the one before. Neither side
/// may have a winning point. Gives `None` when the budget runs out.
pub(super) fn attack(
    board: &mut Board,
    threats: u32,
    previous: Option<Point>,
    budget: &mut Budget,
) -> Option<Attack> {
    if threats == 0 {
        return Some(Attack::Fails);
    }
    let shape = board.shape();
    let follows_on = |&point: &Point| previous.is_none_or(|it| shape.could_share_row(it, point));
    for point in board.threatening_points().iter().filter(follows_on) {
        budget.spend()?;
        board.play(point);
        let result = defend(board, threats, point, budget);
        board.take_back(point);
        if result != Some(Attack::Fails) {
            return result;
        }
    }
    Some(Attack::Fails)
}

/// Answers the threat that a stone on `threat` has just made.
fn defend(board: &mut Board, threats: u32, threat: Point, budget: &mut Budget) -> Option<Attack> {
    let defender = board.turn();
    let mut gaps = board.winning_points(!defender).iter();
    let block = match (gaps.next(), gaps.next()) {
        // The threat, one of two blocks, and the row.
        (Some(_), Some(_)) => return Some(Attack::WinsIn(3)),
        (Some(block), None) if threats > 1 => block,
        _ => return Some(Attack::Fails),
    };
    board.play(block);
    let threatens_back = board.winning_points(defender).iter().next().is_some();
    let result = if threatens_back {
        Some(Attack::Fails)
    } else {
        attack(board, threats - 1, Some(threat), budget)
    };
    board.take_back(block);
    Some(match result? {
        Attack::WinsIn(plies) => Attack::WinsIn(plies + 2),
        Attack::Fails => Attack::Fails,
    })
}
