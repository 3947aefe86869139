//! The network knows that a bare king is lost, but its labels come from searches too short to see
//! how. This tells the search which way is forward.

use crate::games::chess::{Board, Position, Role, Square};
use crate::rules::{Position as _, Side};

/// What it is worth to drive the king a step outward, and to come a step nearer to it.
const OUTWARD_STEP: i32 = 50;
const NEARER_STEP: i32 = 40;
const MOST_STEPS: i32 = 14;

/// How far the mating of a bare king has come, for the side to move; nothing if there is none.
#[inline(always)]
pub fn progress(position: &Position) -> i32 {
    let (board, us) = (position.board(), position.turn());
    match (board.side(us).has_several(), board.side(!us).has_several()) {
        (true, false) => against_bare_king(board, us),
        (false, true) => -against_bare_king(board, !us),
        _ => 0,
    }
}

#[cold]
fn against_bare_king(board: &Board, hunter: Side) -> i32 {
    let (force, bishops) = (board.officers(hunter), board.role(Role::Bishop));
    if !force.intersects(board.straight_sliders()) && (!force.has_several() || bishops.is_empty()) {
        return 0;
    }
    let steps = |one: Square, other: Square| {
        i32::from(one.file().abs_diff(other.file()) + one.rank().abs_diff(other.rank()))
    };
    let prey = board.king(!hunter);
    let centre = Square::new(prey.file().clamp(3, 4), prey.rank().clamp(3, 4));
    OUTWARD_STEP * steps(prey, centre)
        + NEARER_STEP * (MOST_STEPS - steps(board.king(hunter), prey))
}
