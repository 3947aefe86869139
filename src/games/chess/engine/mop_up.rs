//! Mop-up evaluation: rewards driving a bare king to the edge and approaching it with the other
//! king.
//!
//! The network knows that a bare king is lost, but not how to mate it, because its labels come from
//! very shallow searches.

use crate::games::chess::{Board, Position, Role, Square};
use crate::rules::{Position as _, Side};

/// The bonuses for each step of the bare king from the centre, and for each step that the kings are
/// closer.
const CENTRE_DISTANCE_BONUS: i32 = 50;
const KING_PROXIMITY_BONUS: i32 = 40;
const MAX_MANHATTAN_DISTANCE: i32 = 14;

/// The mop-up bonus for the side to move, or 0 if neither side has a bare king.
#[inline(always)]
pub fn bonus(position: &Position) -> i32 {
    let (board, us) = (position.board(), position.turn());
    match (board.side(us).has_several(), board.side(!us).has_several()) {
        (true, false) => against_bare_king(board, us),
        (false, true) => -against_bare_king(board, !us),
        _ => 0,
    }
}

#[cold]
fn against_bare_king(board: &Board, strong_side: Side) -> i32 {
    let (force, bishops) = (board.non_pawn_pieces(strong_side), board.role(Role::Bishop));
    if !force.intersects(board.straight_sliders()) && (!force.has_several() || bishops.is_empty()) {
        return 0;
    }
    let steps = |one: Square, other: Square| {
        i32::from(one.file().abs_diff(other.file()) + one.rank().abs_diff(other.rank()))
    };
    let bare_king = board.king(!strong_side);
    let centre = Square::new(bare_king.file().clamp(3, 4), bare_king.rank().clamp(3, 4));
    CENTRE_DISTANCE_BONUS * steps(bare_king, centre)
        + KING_PROXIMITY_BONUS
            * (MAX_MANHATTAN_DISTANCE - steps(board.king(strong_side), bare_king))
}
